import fc from "fast-check";
import { expect, test } from "vitest";
import { correctText } from "../../src/importer/index.ts";
import { THINGS, useOf, usesFor, weightsOf } from "../../src/rules/setting/index.ts";
import { read, shown } from "./support.ts";

const TEXT =
  "Fen\n\nIt is cold.\nAnd wet.\n\nOld wounds\n1. Limps\n2-3. Coughs\n4. Ask first\n\nPlaces\n- Mill\n- Ford";
const after = (correction, text = TEXT) => correctText(text, correction).text;
const tables = (text) =>
  read(text).module.tables.map(({ role, name, entries }) => [
    role,
    name,
    entries.map((one) => Object.values(one).join()),
  ]);

test("a reading says which lines became what", () => {
  expect(read(`${TEXT}\n\nParameters: A, B, C, D`).sources).toMatchObject({
    title: 1,
    description: [[3, 4]],
    tables: [
      [6, 9],
      [11, 13],
    ],
    parameters: [15, 15],
  });
});

test("a role is written into its heading, and stays through a new name", () => {
  const text = after({ type: "role", table: 0, role: "flaws" });
  expect(text).toBe(TEXT.replace("wounds", "wounds {flaws}"));
  expect(tables(text.replace("Old wounds", "Scars"))[0].slice(0, 2)).toEqual(["flaws", "Scars"]);
  expect(after({ type: "role", table: 0, role: "virtues" }, text)).toBe(TEXT.replace("wounds", "wounds {virtues}"));
});

test("a table can be given a purpose, and the one that its name gives is shown", () => {
  const text = after({ type: "role", table: 0, role: "hooks" });
  expect(text).toBe(TEXT.replace("wounds", "wounds {hooks}"));
  expect(read(text).module.tables.map(useOf)).toEqual(["hooks", "places"]);
  expect(useOf(read(after({ type: "role", table: 0, role: "other" }, text)).module.tables[0])).toBe("other");
  expect(usesFor("Places")).not.toContain("other");
});

test("tables split and join, and each entry keeps its weight", () => {
  expect(tables(after({ type: "split", table: 0, entry: 1 })).slice(0, 2)).toEqual([
    ["other", "Old wounds", ["Limps,1,1"]],
    ["other", "Old wounds II", ["Coughs,1,2", "Ask first,3,3"]],
  ]);
  expect(tables(after({ type: "join", table: 1 }))).toEqual([
    ["other", "Old wounds", ["Limps,1,1", "Coughs,2,3", "Ask first,4,4", "Mill,5,5", "Ford,6,6"]],
  ]);
});

test("an entry, or a whole table, goes back to the description", () => {
  const [entry, table] = [after({ type: "describe", table: 0, entry: 2 }), after({ type: "describe", table: 1 })];
  expect(read(entry).module.description).toBe("It is cold. And wet.\n\nAsk first");
  expect(tables(entry)[0][2]).toEqual(["Limps,1,1", "Coughs,2,3"]);
  expect(read(table).module.description).toBe("It is cold. And wet.\n\nPlaces\n\nMill\n\nFord");
  expect(tables(table)).toHaveLength(1);
});

const DICE =
  "Fen\n\nWeather (2d6)\n2. Hail\n3-6. Rain\n7. Fog\n8-12. Sun\n\nGuests\n11. A monk\n12-56. A cook\n61-66. An owl";

test.each([
  [{ type: "describe", table: 0, entry: 2 }, ["Hail, Rain×14, Sun×15", "A monk, A cook×29, An owl×6"]],
  [{ type: "split", table: 1, entry: 2 }, ["Hail, Rain×14, Fog×6, Sun×15", "A monk, A cook×29", "An owl×6"]],
  [{ type: "join", table: 1 }, ["Hail, Rain×14, Fog×6, Sun×15, A monk, A cook×29, An owl×6"]],
])("%j leaves the odds of the other entries", (correction, expected) => {
  expect(shown(read(after(correction, DICE)).module)).toEqual(expected.map((entries) => `other: ${entries}`));
});

const LOOSE = "Fen\n\nIt is cold.\nMud, Reed, Fog, Eel\n\nOdo. Flaw: Vain.\n\n## Places\n- Mill\n- Ford";
const make = (lines, into, text = LOOSE) => after({ type: "make", lines, into }, text);

test("lines of the description become a table, characters, parameters, the title or nothing", () => {
  expect(make([4, 4], "names")).toBe(
    "Fen\n\n> It is cold.\n\n## Fen {names}\n\n1. Mud\n2. Reed\n3. Fog\n4. Eel\n\nOdo. Flaw: Vain.\n\n## Places\n- Mill\n- Ford",
  );
  expect(read(make([6, 6], "characters")).module.tables.map(useOf)).toEqual(["characters", "places"]);
  expect(read(make([4, 4], "parameters")).module.parameters).toEqual(["Mud", "Reed", "Fog", "Eel"]);
  expect(read(make([3, 3], "title")).module).toMatchObject({
    title: "It is cold.",
    description: expect.stringMatching(/^Fen/),
  });
  expect(read(make([3, 4], "nothing")).module.description).toBe("Odo. Flaw: Vain.");
});

test("lines that are not four names cannot be the parameters", () => {
  expect(correctText(LOOSE, { type: "make", lines: [9, 10], into: "parameters" })).toBeNull();
});

test("a text that was refused can be corrected", () => {
  const text = make([3, 5], "hooks", "Fen\n\nThe ox is gone.\n\nThe weir has burst.");
  expect(shown(read(text).module)).toEqual(["other: The ox is gone., The weir has burst."]);
});

test("a page that was pasted as its source is corrected as the text that it shows", () => {
  const text = after(
    { type: "role", table: 0, role: "flaws" },
    "<h1>Fen</h1><h2>Scars</h2><ol><li>Limps<li>Coughs</ol>",
  );
  expect(text).toBe("# Fen\n\n## Scars {flaws}\n\n1. Limps\n2. Coughs");
});

test("any lines become any thing: no other word is lost, and no other odds change", () => {
  const source = `${DICE}\n\nIt is cold.\nAnd wet.\n\n| d2 | Flaws | Virtues |\n|-|-|-|\n| 1 | Vain | Kind |\n| 2 | Slow | Deft |\n\nParameters: Mud, Reed, Silt, Eel`;
  const { module, sources } = read(source);
  const line = fc.integer({ min: 2, max: source.split("\n").length });
  const odds = ({ tables }) =>
    tables.flatMap((table) => table.entries.map(({ text }, at) => `${text}×${weightsOf(table)[at]}`));
  const property = fc.property(line, line, fc.constantFrom(...THINGS), (one, other, into) => {
    const [first, last] = [Math.min(one, other), Math.max(one, other)];
    const corrected = correctText(source, { type: "make", lines: [first, last], into });
    const untouched = odds(module).filter(
      (_, at) => sources.entries.flat()[at][0] < first || sources.entries.flat()[at][0] > last,
    );
    fc.pre(corrected !== null && untouched.length > 0);
    const result = read(corrected.text).module;
    expect(odds(result)).toEqual(expect.arrayContaining(untouched));
    if (into === "nothing") return;
    for (const word of ["Hail", "Sun", "An owl", "cold", "wet", "Slow", "Deft", "Silt"])
      expect(JSON.stringify(result)).toContain(word);
  });
  fc.assert(property, { numRuns: 300 });
});

test("entries that become description take their heading with them", () => {
  const text = "# Fen\n\n## Notes\n- Bring dice.\n\n## Flaws\n1. Vain\n2. Slow";
  const corrected = correctText(text, { type: "make", lines: [4, 4], into: "description" });
  expect(read(corrected.text).module.description).toMatch(/^Notes\s+- Bring dice\.$/);
});
