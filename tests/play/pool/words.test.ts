import { expect, test } from "../../world/table.ts";
import { challenge, declare, rollNow, seatPlayers } from "../support/pool.ts";
import { callRoll, endSession, gather } from "../support/evening.ts";

test("the price of a roll that is backed out of stays with the GM who was typing it", async ({ table }) => {
  const { host, ann } = await seatPlayers(table, { created: true });
  await declare(ann, "Anna");
  await host.card().fill("stakes", "The mast breaks");
  expect(host.composer.text).not.toContain("The mast breaks");
  await ann.card().press("backOut");
  expect(host.composer.text).toMatch(/You were still writing this.*The mast breaks/);
});

test("other stakes outlive a reload, and the contest itself", async ({ table }) => {
  const { ann, bob } = await seatPlayers(table, { created: true });
  await challenge(ann, "The ship");
  await bob.card().press("restate");
  await bob.dialog.fill("answer", "Only the helm");
  await bob.reload();
  await bob.card().press("restate");
  expect(bob.dialog.field("answer").value).toBe("Only the helm");
  await ann.card().press("callOff");
  expect(bob.composer.text).toMatch(/You were still writing this.*Only the helm/);
});

test("a fact stays with its own roll", async ({ table }) => {
  const { ann } = await seatPlayers(table, { created: true });
  await rollNow(ann, "Anna", [5, 5, 5, 5]);
  await ann.composer.fill("fact", "The north mast");
  await rollNow(ann, "Anna", [5, 5, 5, 5]);
  await ann.composer.press("ask-");
  expect(ann.composer.field("fact").value).toBe("");
  await ann.composer.press(ann.composer.keys("ask-")[1]);
  expect(ann.composer.field("fact").value).toBe("The north mast");
});

test("a state's name and a new aspect are kept if the link is lost as they are sent", async ({ table }) => {
  const { host, ann } = await seatPlayers(table, { created: true });
  await rollNow(ann, "Anna", [1, 1, 1, 1]);
  const dialogs = {
    "state-name": () => host.card().press("give-state"),
    async answer() {
      await host.sheet("Anna").press("mode");
      await host.sheet("Anna").press("add-aspect");
    },
  };
  for (const [key, open] of Object.entries(dialogs)) {
    await open();
    await host.dialog.fill(key, "Shaken");
    host.cutAfter(0);
    await host.dialog.press("confirm");
    await host.reload();
    await open();
    expect(host.dialog.field(key).value).toBe("Shaken");
  }
});

test("what the GM adds to a price while it is on its way is kept", async ({ table }) => {
  const { host, ann } = await seatPlayers(table, { created: true });
  await declare(ann, "Anna");
  await host.card().fill("stakes", "The mast breaks");
  host.card().click("set-terms");
  await host.card().fill("stakes", "The mast breaks, and falls");
  expect(ann.card().text).not.toContain("and falls");
  expect(host.card().field("stakes").value).toBe("The mast breaks, and falls");
});

test("the GM's unposted words stay on screen when the recap takes their box", async ({ table }) => {
  const { host } = await seatPlayers(table, { created: true });
  await host.composer.fill("scene-narration", "The lamps go out.");
  await endSession(host);
  expect(host.composer.text).toMatch(/You were still writing this.*The lamps go out/);
});

test("the words of an answer to a call reach the chat, before its dice", async ({ table }) => {
  const [host, ann] = await gather(table, "pool");
  await host.panel.press("prep-scene-");
  await callRoll(host, [ann], "Cross the plank");
  ann.composer.type("scene-narration", "I do not look down.");
  await ann.composer.press("answer-roll");
  expect([host.card(-2).text, host.card().text]).toEqual([
    "I do not look down.",
    expect.stringContaining("Difficulty"),
  ]);
});
