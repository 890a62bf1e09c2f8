import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { fileToText, readModuleFile, readModuleText, toMarkdown } from "../../src/importer/index.ts";
import { rollTableData, weightsOf } from "../../src/rules/setting/index.ts";
import { docx, paragraph, read } from "./support.ts";

/** The ways in which people publish their tables. A table is shown as "role: entry, entry×weight". */

const shown = ({ tables }) =>
  tables.map(
    (table) =>
      `${table.role}: ${table.entries.map(({ text }, place) => text + `×${weightsOf(table)[place]}`.replace(/×1$/, "")).join(", ")}`,
  );

const grid = (...rows) =>
  [rows[0], rows[0].replace(/[^|]+/g, "-"), ...rows.slice(1)].map((row) => `|${row}|`).join("\n");

const FORMS = {
  "a sentence before the grid": [
    `## Flaws\n\nPick or roll.\n\n${grid("d2|Result", "1|Vain", "2|Slow")}`,
    "flaws: Vain, Slow",
  ],
  "roles in the labels of columns": [
    `## Temper\n\n${grid("d2|Flaws", "1|Vain", "2|Slow")}\n\n${grid("d2|Virtues", "1|Kind", "2|Calm")}`,
    "flaws: Vain, Slow",
    "virtues: Kind, Calm",
  ],
  "numbered categories": [
    "Motives\n1 To win\n1 A bet\n2 A heart\n2 To hide\n1 A debt\n2 A scar",
    "motivations: A bet, A heart",
    "motivations: A debt, A scar",
  ],
  "a question for a heading": [
    "Names\nAl, Bo\n\nWho sent you? Roll 1d2:\n1\tAn aunt\n2\tThe bank",
    "names: Al, Bo",
    "other: An aunt, The bank",
  ],
  "a square of two dice": [
    `## Names\n\n${grid("d44|1|2|3|4", "1|A|B|C|D", "2|E|F|G|H", "3|I|J|K|L", "4|M|N|O|P")}`,
    "names: A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P",
  ],
  "pairs of faces": [`## Names\n\n${grid("Dice|Who", "1,1|Al", "1,2|Bo", "1,3|Cy")}`, "names: Al, Bo, Cy"],
  "d66 in ranges, unannounced": ["## Flaws\n\n11-16. Vain\n21-66. Slow", "flaws: Vain×6, Slow×30"],
  "a bell curve": ["## Погода (2к6)\n\n2-6. Снег\n7. Туман\n8-12. Дождь", "other: Снег×15, Туман×6, Дождь×15"],
  "dice that only say how often to roll": ["## Flaws (2d6)\n\n1-3. Vain\n4-6. Slow", "flaws: Vain×3, Slow×3"],
  "two unlike dice": ["## Guests\n\n1d4+1d6\tWho\n2-3\tA monk\n4-10\tA drover", "other: A monk×3, A drover×21"],
  "a roll for each column": [
    `Roll for each column.\n\n${grid("d2|Flaw|Hat", "1|Vain|Fez", "2|Slow|Cap")}`,
    "flaws: Vain, Slow",
    "other: Fez, Cap",
  ],
  "numbers inside the cells": [
    grid("Hat|Boots", "**1 -** Fez|**1 -** Felt", "**2 -** Cap|**2 -** Bast"),
    "other: Fez, Cap",
    "other: Felt, Bast",
  ],
  "a grid on its side": [`## Flaws\n\n${grid("1-3|4", "Vain|Slow")}`, "flaws: Vain×3, Slow"],
  "the die in the last column": [`## Flaws\n\n${grid("What|d4", "Vain|1-3", "Slow|4")}`, "flaws: Vain×3, Slow"],
  "a column of numbers for each season": [
    "## Guests\n\nDay\tNight\tWho\n1-3\t1\tA monk\n4\t-\tA cook\n-\t2-4\tAn owl",
    "other: A monk×3, A cook",
    "other: A monk, An owl×3",
  ],
  "grids with nothing between them": [
    "d2\tFlaws\n1\tVain\n2\tSlow\nd2\tVirtues\n1\tKind\n2\tCalm",
    "flaws: Vain, Slow",
    "virtues: Kind, Calm",
  ],
  "two grids under one heading": [
    `## Hats\n\n${grid(" | ", "1|Fez", "2|Cap")}\n\n${grid(" | ", "1|Red", "2|Old")}`,
    "other: Fez, Cap",
    "other: Red, Old",
  ],
  "a line break in a copied cell": [
    "Flaws\nName\tEffect\nVain\tPreens.\nAll day.\nSlow\tLags.",
    "flaws: Vain — Preens. All day., Slow — Lags.",
  ],
  "headings that trail off": [
    "I LOST...\n1 - A key\n2 - A bet\nAT THE...\n1 - Fair\n2 - Docks",
    "other: A key, A bet",
    "other: Fair, Docks",
  ],
  captions: ["Table 3: Vice\n\n1. Vain\n2. Slow", "flaws: Vain, Slow"],
  "rows of a spreadsheet in a fence": ['## Flaws\n\n```\n1-3,"Vain, very"\n4,Slow\n```', "flaws: Vain, very×3, Slow"],
  "a comment, a block id and an HTML grid": [
    "## Flaws\n\n<table><tr><td>1<td>Vain<tr><td>2<td>Slow</table>\n^flaws\n\n<!--\n## Names\n1. Al\n-->",
    "flaws: Vain, Slow",
  ],
  "ones that Markdown counts up": ["## Flaws\n\n1. Vain\n2. Slow\n1. Rude\n1. Sly", "flaws: Vain, Slow, Rude, Sly"],
  "the names of a people, and of taverns": [
    "## Dwarf names\n- Al\n- Bo\n\n## Tavern names\n- The Ox\n- The Key",
    "names: Al, Bo",
    "other: The Ox, The Key",
  ],
  "labelled lines under a heading": [
    "Имена\nСеверные: Ула, Ивар\nЮжные: Зара, Али",
    "names: Ула, Ивар",
    "names: Зара, Али",
  ],
  "numbered headings and ranges after bullets": [
    "[b]1. Недостатки[/b]\n[list]\n[*]1-3 Спесь\n[*]4 Лень\n[/list]",
    "flaws: Спесь×3, Лень",
  ],
  "a faction's bold name and a colon": [
    "## Factions\n- **Millers**: hold the weir.\n- **Monks**: want it.",
    "factions: Millers — hold the weir., Monks — want it.",
  ],
  "a sentence on each line": [
    "Names\nAl, Bo\n\nErrands\nFetch the ox.\nMend the weir.\nBury the bell.",
    "names: Al, Bo",
    "other: Fetch the ox., Mend the weir., Bury the bell.",
  ],
};

describe.each(Object.entries(FORMS))("%s", (_form, [text, ...tables]) => {
  const source = `Fen\n\n${text}`;

  test("is read, however its lines end", () => {
    for (const ending of ["\n", "\r\n"]) expect(shown(read(source.replaceAll("\n", ending)).module)).toEqual(tables);
  });

  test("is the same after it is saved and read again", () => {
    const { module } = read(source);
    expect(read(toMarkdown(module)).module).toEqual(module);
  });
});

test("a column of head counts beside the roll is part of each entry", () => {
  const { module, warnings } = read(
    "# Fen\n\n## Beasts\n\n| d3 | Number | Beast |\n|-|-|-|\n| 1 | 4 | Wolves |\n| 2 | 2 | Bears |\n| 3 | 12 | Rats |",
  );
  expect([shown(module), warnings]).toEqual([["other: 4 — Wolves, 2 — Bears, 12 — Rats"], []]);
});

test("in unmarked lines, an entry that could be a heading is asked about", () => {
  const { warnings } = read("Топь\n\nДостоинства\nСмелость\nДоброта\nМотивация\nУпорство");
  expect(warnings).toMatchObject([{ code: "doubtfulHeading", line: 6 }]);
});

test("a faction over several lines is one faction", () => {
  const { module } = read(
    "Fen\n\n## Factions\n- Millers\n  Motivation: Greed\n  Influence: 6.\n- Monks\n  Motivation: Pride",
  );
  expect(module.tables[0].entries.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Millers.*Greed.*6/),
    expect.stringMatching(/^Monks.*Pride/),
  ]);
});

test("a Word table inside a table is read", async () => {
  const cell = (inner) => `<w:tc>${inner}</w:tc>`;
  const rows = ["Vain", "Slow", "Rude"].map(
    (text, at) => `<w:tr>${cell(paragraph(`${at + 1}`))}${cell(paragraph(text))}</w:tr>`,
  );
  const nested = `<w:tbl><w:tr>${cell(`${paragraph("Flaws")}<w:tbl>${rows.join("")}</w:tbl>${paragraph("")}`)}</w:tr></w:tbl>`;
  const { module } = await readModuleFile(docx(paragraph("Fen") + nested), { name: "fen.docx" });
  expect(shown(module)).toEqual(["flaws: Vain, Slow, Rude"]);
});

describe("other formats give the same setting", () => {
  const expected = ["flaws: Vain, <b>very</b>×3, Slow"];
  const file = async (name, text) => (await readModuleFile(new TextEncoder().encode(text), { name })).module;

  test("a web page, whose scripts and menus are not its text", async () => {
    const page = `<!doctype html><title>x</title><nav><ul><li>Home</ul></nav><h1>Fen</h1><script>1. evil()</script>
      <h2>Flaws</h2><table><tr><th>d4<th>Result<tr><td>1–3<td><i>Vain</i>, &lt;b&gt;very&lt;/b&gt;<tr><td>4<td><p>Slow</table>`;
    const module = await file("page.html", page);
    expect([module.title, module.description, shown(module)]).toEqual(["Fen", "", expected]);
  });

  test.each([",", ";"])("a spreadsheet parted by %j", async (mark) => {
    const csv = `\uFEFFFen${mark}\r\nd4${mark}Flaws\r\n1-3${mark}"Vain,\r\n<b>very</b>"\r\n4${mark}Slow\r\n`;
    expect(shown(await file("fen.CSV", csv))).toEqual(expected);
  });

  test.each([
    ["semicolons and a bare comma", "Fen\nd4;Flaws\n1-3;Vain, <b>very</b>\n4;Slow"],
    ["tabs and a bare comma", "Fen\nd4\tFlaws\n1-3\tVain, <b>very</b>\n4\tSlow"],
    ["a line that names the separator", "sep=|\r\nFen\r\nd4|Flaws\r\n1-3|Vain, <b>very</b>\r\n4|Slow"],
    ["mixed line ends", 'Fen\r\nd4,Flaws\r\n1-3,"Vain, <b>very</b>"\n4,Slow'],
  ])("a spreadsheet with %s", async (_name, csv) => {
    const module = await file("fen.csv", csv);
    expect([module.title, shown(module)]).toEqual(["Fen", expected]);
  });

  test("a Foundry roll table, old or new", async () => {
    const results = [
      { name: "Vain, <b>very</b>", description: "", range: [1, 3] },
      { text: "<p>Slow</p>", range: [4, 4] },
    ];
    expect(shown(await file("table.json", JSON.stringify({ name: "Flaws", formula: "1d4", results })))).toEqual(
      expected,
    );
  });

  test("a page nested past all reason is refused", () => {
    expect(readModuleText("<div>".repeat(100_000)).error.code).toBe("tooIntricate");
  });
});

test("a file's encoding is named, and can be overruled", async () => {
  const text = "Топь\n\nИмена\nУла, Ивар";
  const bytes = iconv.encode(text, "cp866");
  expect((await fileToText(bytes)).encoding).toBeTruthy();
  expect((await fileToText(bytes, { encoding: "ibm866" })).text).toBe(text);
});

test("front matter and labelled lines say who wrote a setting, and survive saving", () => {
  const { module } = read(
    "---\ntitle: Fen\nauthor: Ann\n---\n\nPalette: sea\n\nWet.\n\n## Parameters\n1. Mud — endures\n2. Reed\n3. Fog (hides)\n4. Eel",
  );
  expect(module).toMatchObject({
    title: "Fen",
    author: "Ann",
    palette: "sea",
    description: "Wet.",
    meanings: ["endures", "", "hides", ""],
  });
  expect(read(toMarkdown(module)).module).toEqual(module);
});

test("a file of entries alone is one table", () => {
  expect(shown(read("The ox is gone.\nThe weir has burst.\nA bell rings.").module)).toEqual([
    "other: The ox is gone., The weir has burst., A bell rings.",
  ]);
});

test.each([
  ["strayCell", `Fen\n\n## Names\n\n${grid("d2|Who", "1|Al|2.", "2|Bo")}`, 7],
  ["doubtfulHeading", "Fen\n\nVirtues\nCourage\nKindness\nMotivation\nGrit", 6],
  ["parameterCount", "Fen\n\n## Stats\n- Mud\n- Reed", 3],
])("what is ambiguous gets the warning %s, with its line", (code, text, line) => {
  expect(read(text).warnings).toMatchObject([{ code, line }]);
});

test("the sidebar's copy of a table keeps its dice, and its text stays text", () => {
  const [table] = rollTableData("id", read("Fen\n\n## Flaws\n11-36. Vain — takes [[1d6]]\n41-66. Slow").module);
  expect(table.formula).toBe("1d6 * 10 + 1d6");
  expect(table.results[0].description).not.toContain("[[");
});
