import { expect, test } from "vitest";
import { correctText } from "../../src/importer/index.ts";
import { useOf, usesFor } from "../../src/rules/setting/index.ts";
import { read } from "./support.ts";

const TEXT =
  "Fen\n\nIt is cold.\nAnd wet.\n\nOld wounds\n1. Limps\n2-3. Coughs\n4. Ask first\n\nPlaces\n- Mill\n- Ford";
const after = (correction, text = TEXT) => correctText(text, read(text), correction).text;
const tables = (text) =>
  read(text).module.tables.map(({ role, name, entries }) => [
    role,
    name,
    entries.map((one) => Object.values(one).join()),
  ]);

test("a reading says which lines became what", () => {
  expect(read(`${TEXT}\n\nParameters: A, B, C, D`).sources).toEqual({
    description: [[3, 4]],
    tables: [
      [6, 9],
      [11, 13],
    ],
    parameters: [[15, 15]],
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
