import { expect, test } from "../../world/table.ts";
import { accept, build, challenge, choose, pools, seatPlayers } from "../support/pool.ts";

test("a contest: stakes, a helper, dice by turns, and one roll for both", async ({ table }) => {
  const { host, ann, bob, cat } = await seatPlayers(table, { created: true });
  await ann.sheet("Anna").press("contest");
  expect(ann.dialog.button("confirm").disabled).toContain("Say what is at stake");
  await ann.dialog.press("cancel");
  await challenge(ann, "Who takes the helm", "Pilot", "Storms", "Bribes", "Nerve");
  await accept(bob, "Smuggler", "Dives");
  expect(ann.card().text).toContain("Boris accepts");
  expect(bob.card().has("stand")).toBe(false);
  await ann.card().press("raise-2");
  expect(bob.card().text).toContain("Anna: +2 dice");
  await bob.card().press("raise-1");
  expect(cat.card().text).toContain("Boris: +1 die");
  await cat.card().press("lend-");
  await host.card().fill("fact", true);
  expect(ann.card().text).toContain("Help: Clara");
  expect(ann.card().button("raise-1").disabled).toContain("needs a fitting aspect");
  await ann.card().press("stand");
  expect(bob.card().text).toContain("Anna agrees to roll");

  bob.queueDice([4, 4, 5, 1, 1, 1, 5, 4, 1]);
  await bob.card().press("roll");
  expect(host.card().text).toContain("Anna wins The GM narrates · Settles a fact about the world");
  expect(pools(host, "Anna", "Boris", "Clara")).toEqual([5, 8, 6]);
});

test("a contest is offered only against a finished character", async ({ table }) => {
  const { ann, bob } = await seatPlayers(table);
  const sheet = ann.sheet("Anna");
  await sheet.press("finish-creation");
  expect(sheet.button("contest").disabled).toBe("No other player has a finished character.");
  await bob.sheet("Boris").press("finish-creation");
  expect(sheet.button("contest").disabled).toBeFalsy();
});

test("other stakes are proposed before and after accepting, and both must agree to the last", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table, { created: true });
  host.close();
  await challenge(ann, "The ship", "Pilot");
  const restate = async (was, stakes) => {
    await bob.card().press("restate");
    expect(bob.dialog.field("answer").value).toBe(was);
    await bob.dialog.fill("answer", stakes);
    await bob.dialog.press("confirm");
    expect(ann.card().text).toContain(stakes);
  };
  await restate("The ship", "Only the helm");
  await accept(bob, "Smuggler");
  await ann.card().press("stand");
  expect(bob.card().has("roll")).toBe(true);

  await restate("Only the helm", "The helm and the map");
  expect(ann.card().has("roll")).toBe(false);
  await ann.card().press("stand");
  bob.queueDice([1, 1, 4, 5]);
  await bob.card().press("roll");
  expect(ann.card().text).toMatch(/The helm and the map.*Boris wins/);
});

test("a contest that is called off costs nobody a die", async ({ table }) => {
  const { host, ann, bob, cat } = await seatPlayers(table, { created: true });
  await challenge(ann, "The ship", "Pilot", "Bribes");
  await accept(bob);
  await ann.card().press("raise-1");
  await cat.card().press("lend-");
  await choose(cat.card(), "Clara: take the die back");
  expect(cat.card().keys("lend-")).toHaveLength(2);
  await cat.card().press(cat.card().keys("lend-")[1]);
  expect(bob.card().text).toContain("Clara");
  await bob.card().press("callOff");
  expect(host.card().text).toContain("Called off");
  expect(host.card().keys()).toEqual([]);
  expect(pools(host, "Anna", "Boris", "Clara")).toEqual([7, 7, 7]);
  expect((await build(ann, "Anna", 3)).button("roll-now").disabled).toBeFalsy();
});
