import { expect, test } from "../../world/table.ts";
import { cardsWith, choose, itemOf, keysLabelled, pools, seatPlayers, setPool, total } from "../support/pool.ts";
import { endSession } from "../support/evening.ts";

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

  await endSession(host);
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

test("there is one End the session, and the cover and the cast give one count", async ({ table }) => {
  const { host } = await seatPlayers(table, { created: true });
  await host.cast.press("session-start");
  expect(keysLabelled(host.panel, "End the session")).toEqual(["end-evening"]);
  await endSession(host);
  expect(host.cast.has("session-")).toBe(false);
  await host.composer.press("begin-evening");
  expect(host.cast.text).toContain("Session 2 · 0 h");
  expect(host.reading.volume.progress).toBe("Session 2");
});

test("a session that is ended as the link drops is over for the rules too", async ({ table }) => {
  const { host, ann } = await seatPlayers(table, { created: true });
  await host.cast.press("session-start");
  await table.clock.pass(60 * MINUTE);
  host.cutAfter(1);
  await endSession(host);
  await table.clock.pass(600 * MINUTE);
  expect(ann.cast.text).toContain("Between sessions · Session 1 · 1 h");
});

test("with no GM online, two players who end the session at once end one", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table, { created: true });
  expect(ann.cast.has("session-")).toBe(false);
  host.close();
  await table.settle();
  await ann.cast.press("session-start");
  ann.cast.click("session-end");
  await bob.cast.press("session-end");
  await bob.cast.press("session-start");
  expect(ann.cast.text).toContain("Session 2 · 0 h");
  expect(ann.reading.volume.progress).toBe("Session 2");
});

test("a world whose table counted its own sessions keeps that count", async ({ table }) => {
  // As in an older version, nothing follows the table's own start and end.
  table.onLoad = ({ src }) => (src["games/pool/views"].default.followUps = () => []);
  const { host, ann } = await seatPlayers(table, { created: true });
  const { mover } = host.src["play/runtime"].runtime;
  for (const type of ["start", "end", "start", "end", "start"]) {
    await table.run(mover.play({ id: "pool-table", kind: "pool.table" }, { type, at: table.clock.now }));
  }
  table.onLoad = () => {};
  await ann.reload();
  expect(ann.cast.text).toContain("Session 3 · 0 h");
  expect(ann.reading.volume.progress).toBe("Session 3");
  await endSession(host);
  expect(host.composer.button("begin-evening").label).toContain("4");
});
