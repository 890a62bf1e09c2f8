import { expect, test } from "../../world/table.ts";
import { build, cardsWith, itemOf, pools, rollNow, seatPlayers, setPool } from "../support/pool.ts";

test("hidden rolls show only to those whom the mode allows, and stay out of the logs", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  const failuresSeen = () => [host, ann, bob].map((tab) => cardsWith(tab, "No, and…").length);
  for (const [mode, seen] of Object.entries({ gm: [1, 1, 0], self: [1, 2, 0], blind: [2, 2, 0] })) {
    ann.rollMode = mode;
    await rollNow(ann, "Anna", [1, 1, 1, 1, 1], 1);
    expect(failuresSeen()).toEqual(seen);
  }
  // The blind failure reads as a spent stake until the GM settles it.
  expect(pools(ann, "Anna")).toEqual([8]);
  await host.card().press("settle");
  expect(pools(ann, "Anna")).toEqual([10]);
  expect(host.card().has("settle")).toBe(false);
  expect(bob.cast.text).not.toContain("10 dice");
  expect(table.server.stored.pages.size).toBe(0);
});

test("of a hidden and a public roll made at once from two tabs, the public one counts", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  await setPool(host, "Anna", { dice: 1 });
  const other = await table.join("Ann");
  other.rollMode = "gm";
  for (const tab of [ann, other]) await build(tab, "Anna", 1);
  for (const tab of [ann, other]) {
    tab.queueDice([5, 5, 5, 5, 5]);
    tab.dialog.click("roll-now");
  }
  await table.settle();
  expect(cardsWith(other, "5 hits")).toHaveLength(2);
  expect(cardsWith(other, "This roll does not count")).toHaveLength(1);
  expect(pools(host, "Anna")).toEqual([0]);
});

test("on a hidden roll the player waives the narration, and the GM gives a state once", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  ann.rollMode = "gm";
  await rollNow(ann, "Anna", [4, 4, 4, 4]);
  await ann.card().press("waive");
  expect(host.card().text).toMatch(/Yes, and….*GM narrates/);
  expect(ann.card().has("waive")).toBe(false);

  for (let time = 0; time < 2; time++) {
    await host.card().press("give-state");
    expect(host.dialog.button("polarity-negative").disabled).toBeTruthy();
    await host.dialog.fill("state-name", "Famous");
    await host.dialog.press("confirm");
    expect(itemOf(ann, "Anna", "Famous")).toBeDefined();
    expect(ann.sheet("Anna").text.match(/Famous/g)).toHaveLength(1);
  }
  expect(host.notices.at(-1)).toBe("Anna already has the state “Famous”.");
  expect(bob.chat.text).not.toMatch(/Famous|Yes, and/);
});
