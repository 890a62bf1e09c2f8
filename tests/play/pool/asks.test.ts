import { expect, test } from "../../world/table.ts";
import { accept, asksOf, challenge, declare, pools, rollNow, seatPlayers } from "../support/pool.ts";

test("two open rolls each wait for their terms, and then for their dice", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table, { created: true });
  await declare(ann, "Anna");
  await declare(bob, "Boris");
  expect([host, ann].map(asksOf)).toEqual([["Roll: Anna", "Roll: Boris"], []]);
  await host.composer.press("ask-");
  await host.dialog.press("set-terms");
  expect([host, ann].map(asksOf)).toEqual([["Roll: Boris"], ["Roll: Anna"]]);
  host.close();
  await table.settle();
  expect(asksOf(bob)).toEqual(["Roll: Boris"]);
});

test("a contest asks whoever is to move, and then the GM for its words", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table, { created: true });
  await challenge(ann, "The ship");
  expect([ann, bob].map(asksOf)).toEqual([[], ["Anna vs Boris"]]);
  await accept(bob);
  expect([ann, bob].map(asksOf)).toEqual([["Anna vs Boris"], []]);
  await ann.card().press("stand");
  await bob.card().press("roll");
  expect([host, ann, bob].map((tab) => asksOf(tab).length)).toEqual([1, 0, 0]);
});

test("eight failures in a row ask the GM eight times, and a waived telling passes to the GM", async ({ table }) => {
  const { host, ann } = await seatPlayers(table, { created: true });
  for (let roll = 0; roll < 8; roll++) await rollNow(ann, "Anna", [1, 1, 1, 1]);
  await rollNow(ann, "Anna", [5, 5, 5, 5]);
  expect([host, ann].map((tab) => asksOf(tab).length)).toEqual([8, 1]);
  await ann.card().press("waive");
  expect([host, ann].map((tab) => asksOf(tab).length)).toEqual([9, 0]);
});

test("a blind roll waits for the GM to settle it, though its card is deleted", async ({ table }) => {
  const { host, ann } = await seatPlayers(table, { created: true });
  ann.rollMode = "blind";
  await rollNow(ann, "Anna", [1, 1, 1, 1]);
  await table.run(host.world.chat.delete(host.messages.at(-1)));
  await host.reload();
  expect([host, ann].map(asksOf)).toEqual([["Hidden roll: Anna"], []]);
  await host.composer.press("ask-");
  await host.composer.press("settle-");
  expect(asksOf(host)).toEqual([]);
  expect(pools(ann, "Anna")).toEqual([8]);
});

test("a blind roll that is revealed is its player's, and leaves her later request waiting", async ({ table }) => {
  const { host, ann } = await seatPlayers(table, { created: true });
  ann.rollMode = "blind";
  await rollNow(ann, "Anna", [1, 1, 1, 1]);
  await ann.composer.press("mode-attempt");
  await ann.composer.fill("attempt-goal", "Cut the rope");
  await ann.composer.press("attempt-send");
  await host.chat.press("reveal");
  expect(host.story.has("call-for-")).toBe(true);
  expect(host.story.text).toMatch(/Cut the rope.*Anna Ann .*No, and…/);
});

test("creation and a temptation wait until they are answered", async ({ table }) => {
  const { ann, bob } = await seatPlayers(table);
  expect(asksOf(ann)).toEqual(["finish your character"]);
  await ann.sheet("Anna").press("finish-creation");
  await bob.cast.press("offer-");
  await bob.dialog.fill("choice", "Open the crate");
  await bob.dialog.press("confirm");
  expect(asksOf(ann)).toEqual(["a temptation"]);
  await ann.composer.press("ask-");
  await ann.composer.press("accept-");
  expect(asksOf(ann)).toEqual([]);
  expect(pools(ann, "Anna")).toEqual([8]);
});
