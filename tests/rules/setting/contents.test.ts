import { expect, test } from "vitest";
import { Refusal } from "../../../src/rules/log/index.ts";
import {
  choiceAt,
  choicesFor,
  currentOf,
  factionsOf,
  journalData,
  rollTableData,
  settingProcedure,
  totalWeight,
  withInvented,
} from "../../../src/rules/setting/index.ts";
import type { Shelf, ShelfMove } from "../../../src/rules/setting/index.ts";
import { read } from "../../importer/support.ts";

const moduleOf = (body: string) => read(`# Fen\n\n${body}`).module;

test("ranges and repeats are weights, and a gap is never rolled", () => {
  const choices = choicesFor(moduleOf("## Names\n1-2. Ann\n3. Bo\n6. Ann"), "names");
  const faces = Array.from({ length: totalWeight(choices) }, (_, index) => choiceAt(choices, index + 1)?.name);
  expect(faces).toEqual(["Ann", "Ann", "Ann", "Bo"]);
});

test("aspects serve only for the kinds that have no list", () => {
  const module = moduleOf("## Aspects\n- Old\n## Flaws\n- Vain");
  const names = (["concepts", "flaws", "virtues", "names"] as const).map((role) => choicesFor(module, role)[0]?.name);
  expect(names).toEqual(["Old", "Vain", "Old", undefined]);
});

test("a faction's entry may give its story and details", () => {
  const [full, plain] = factionsOf(
    "fen",
    moduleOf("## Фракции\n1. Землекопы — роют каналы. Мотивация: Власть. Недостаток: В долгах.\n2. Угри"),
  );
  expect(full).toMatchObject({
    name: "Землекопы",
    description: "роют каналы.",
    motivation: "Власть",
    flaw: "В долгах",
    virtue: "",
  });
  expect(plain).toMatchObject({ name: "Угри", description: "", motivation: "" });
});

test("ids differ between namesakes and between settings, and survive a new version", () => {
  const ids = (setting: string, list: string) =>
    factionsOf(setting, moduleOf(`## Фракции\n${list}`)).map(({ id }) => id);
  const list = "- Стража — дневная\n- Стража — ночная\n- Цех";
  const all = [...ids("один", list), ...ids("два", list)];
  expect(new Set(all).size).toBe(6);
  for (const id of all) expect(id).toMatch(/^[A-Za-z0-9]{16}$/);
  expect(ids("один", `- Новые\n${list} — кожевники`).slice(1)).toEqual(all.slice(0, 3));
});

test("documents hold markup as text", () => {
  const module = moduleOf("A <b>bold</b> land.\n\n## Places\n1. Mill — <script>x</script>");
  const pages = journalData({ id: "fen", version: 1, source: "" }, module).pages.map(({ text }) => text.content);
  expect(pages[0]).toBe("<p>A &lt;b&gt;bold&lt;/b&gt; land.</p>");
  expect(pages[1]).toContain("&lt;script&gt;");
  expect(rollTableData("fen", module)).toMatchObject([
    { formula: "1d1", results: [{ name: "Mill", description: "<p>&lt;script&gt;x&lt;/script&gt;</p>" }] },
  ]);
});

const origin = { id: "move", by: "ann" };
const play = (...moves: ShelfMove[]) =>
  moves.reduce(
    (shelf, move) => settingProcedure.apply(shelf, move, origin) as Shelf,
    settingProcedure.open({}, origin),
  );
const put = (id: string, version: number): ShelfMove => ({
  type: "put",
  setting: { id, version, module: moduleOf("## Names\n- Ann") },
});
const state = (name: string) => ({ setting: "fen", name, polarity: "negative" as const });

test("a new version or another setting keeps invented states and linked factions", () => {
  const shelf = play(
    put("fen", 1),
    { type: "invent", state: state("Soaked") },
    { type: "link", faction: "f", actor: "a" },
    put("moor", 1),
    put("fen", 2),
  );
  expect(shelf).toMatchObject({
    invented: [{ name: "Soaked" }],
    actors: { f: ["a"] },
    settings: [{ id: "moor" }, { id: "fen" }],
  });
  expect(currentOf(shelf)?.version).toBe(2);
});

test("a state is invented once, and can be forgotten", () => {
  const twice: ShelfMove[] = [
    { type: "invent", state: state("Обречён") },
    { type: "invent", state: state("обречен") },
  ];
  expect(play(...twice).invented).toHaveLength(1);
  expect(play(...twice, { type: "forget", state: state("Обречён") }).invented).toEqual([]);
});

test("only a shelved setting can be chosen", () => {
  expect(play({ type: "choose", setting: "fen" })).toEqual(new Refusal("unknownSetting"));
  expect(play(put("fen", 1), put("moor", 1), { type: "choose", setting: "fen" }).current).toBe("fen");
});

test("invented states join the module's list, or the defaults where it has none", () => {
  const fallback = { name: "Negative states", texts: ["Wounded"] };
  const added = (body: string) =>
    withInvented(moduleOf(body), "negativeStates", ["cold", "Lost"], fallback).tables.at(-1)?.entries;
  expect(added("## Negative states\n1-3. Cold — to the bone")).toMatchObject([
    { range: [1, 3] },
    { text: "Lost", range: [4, 4] },
  ]);
  expect(added("## Names\n- Ann")?.map(({ text }) => text)).toEqual(["Wounded", "cold", "Lost"]);
});
