import { expect, test } from "../../world/table.ts";
import { cardsWith, choose, itemOf, keysLabelled, pools, seatPlayers, setPool, total } from "../support/pool.ts";

const MINUTE = 60_000;

test("a session: fan mail by the hour, a flaw die, a refresh, and experience from two GMs at once", async ({
  table,
}) => {
  const { host, ann, bob } = await seatPlayers(table);
  await setPool(host, "Boris", { dice: 2 });
  await host.panel.press("session-start");
  expect(host.cast.text).toContain("Session 1");
  await table.clock.pass(95 * MINUTE);
  await host.panel.press("grant-fanMail");
  expect(host.dialog.field("amount").value).toBe(1);
  await host.dialog.press("confirm");

  await ann.panel.press("gift-");
  expect(keysLabelled(ann.dialog, "Anna")).toEqual([]);
  await choose(ann.dialog, "Boris");
  expect(pools(bob, "Boris")).toEqual([3]);
  expect(ann.panel.has("gift-")).toBe(false);
  await bob.sheet("Boris").press("flaw");
  await choose(bob.dialog, "Nerve");
  expect(pools(bob, "Boris")).toEqual([4]);

  await setPool(host, "Anna", { dice: 9 });
  await table.run(host.world.actors.createItems(host.actor("Boris"), [{ type: "state", name: "Tired" }]));
  await host.panel.press("refresh");
  await host.dialog.fill("clear-", itemOf(host, "Boris", "Tired").id);
  await host.dialog.press("confirm");
  expect(pools(host, "Anna", "Boris")).toEqual([9, 7]);
  expect(bob.sheet("Boris").text).not.toContain("Tired");

  await host.panel.press("session-end");
  expect(host.panel.button("grant-experience").hint).toContain("suggests 3 each");
  const gms = [host, await table.join("Cohost")];
  for (const gm of gms) await gm.panel.press("grant-experience");
  for (const gm of gms) {
    expect(gm.dialog.field("amount").value).toBe(3);
    gm.dialog.click("confirm");
  }
  await table.settle();
  expect(gms.flatMap(({ notices }) => notices)).not.toEqual([]);
  expect(cardsWith(bob, "experience +3")).toHaveLength(1);
  expect(total(bob, "Boris", "experience")).toBe(3);
});

test("the GM leaves a character out of a refresh, and chooses who gets a flaw's die", async ({ table }) => {
  const { host } = await seatPlayers(table);
  const names = ["Anna", "Boris", "Clara"];
  for (const name of names) await setPool(host, name, { dice: 2 });
  await host.panel.press("refresh");
  await choose(host.dialog, "Boris", "Refresh");
  expect(pools(host, ...names)).toEqual([7, 2, 7]);

  await host.panel.press("flaw");
  await choose(host.dialog, "Boris", "Never lie");
  expect(pools(host, ...names)).toEqual([7, 3, 7]);

  await host.panel.press("refresh");
  await host.dialog.press("confirm");
  expect(pools(host, "Boris")).toEqual([7]);
});
