import { expect, test } from "vitest";
import { itemChanges, tally } from "../../../src/rules/log/effects.ts";
import { deriveId } from "../../../src/rules/log/index.ts";

const item = { id: "wound", type: "state", name: "Wounded", system: {} };
const [gain, lose] = [[{ kind: "gain", actor: "a", item }], [{ kind: "lose", actor: "a", item }]];
const nothing = { create: [], remove: [] };

test.each([
  ["a gain is created", [], {}, { one: gain }, { create: [item], remove: [] }],
  ["a gain half settled is not created again", ["wound"], {}, { one: gain }, nothing],
  ["a settled gain deleted by hand stays away", [], { one: gain }, { one: gain }, nothing],
  ["a gain lost before settling is never created", [], {}, { one: gain, two: lose }, nothing],
  [
    "a lost item that a lagging tab made again goes",
    ["wound"],
    { two: lose },
    { two: lose },
    { create: [], remove: ["wound"] },
  ],
  ["a reverted gain is removed", ["wound"], { one: gain }, { one: [] }, { create: [], remove: ["wound"] }],
  ["a reverted loss comes back", [], { one: lose }, { one: [] }, { create: [item], remove: [] }],
])("%s", (_name, held, settled, wanted, changes) => {
  expect(itemChanges(new Set(held), settled, wanted)).toEqual(changes);
});

test("an item made by a move that lost a race goes, though the ledger never heard of it", () => {
  const held = new Set(["wound", "stray", "handmade"]);
  expect(itemChanges(held, { one: gain }, { one: gain }, new Set(["wound", "stray"])).remove).toEqual(["stray"]);
});

test("counters add up across logs", () => {
  const add = (counter, by) => ({ kind: "add", actor: "a", counter, by });
  const sums = tally({ one: [add("x", 2), add("y", 1), ...gain], two: [add("x", -3)] });
  expect(Object.fromEntries(sums)).toEqual({ x: -1, y: 1 });
});

test("derived ids are valid, distinct and never change", () => {
  const ids = Array.from({ length: 5000 }, (_, index) => deriveId("Ёж", index));
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !/^[A-Za-z0-9]{16}$/.test(id))).toEqual([]);
  expect(deriveId("scene", 1)).toMatchInlineSnapshot(`"HRPbq7InZ0cMAIfB"`);
});
