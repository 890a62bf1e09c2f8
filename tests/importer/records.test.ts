import { describe, expect, test } from "vitest";
import { charactersOf, factionsOf } from "../../src/rules/setting/index.ts";
import { grid, read } from "./support.ts";

const PEOPLE = [
  { name: "Odo", description: "Holds the weir.", concept: "Miller", flaw: "Vain", motivation: "Greed" },
  { name: "Old Una", description: "Wants it back.", concept: "Nun", flaw: "Slow", motivation: "Pride" },
];
const details = ({ concept, flaw, motivation }) => [
  ["Concept", concept],
  ["Flaw", flaw],
  ["Motivation", motivation],
];
const each = (write, between = "\n\n") => PEOPLE.map(write).join(between);
const labelled = (person, write, between = "\n") =>
  details(person)
    .map(([label, value]) => write(label, value))
    .join(between);
const plain = (label, value) => `${label}: ${value}`;
const ROWS = [["Name", "Description", "Concept", "Flaw", "Motivation"], ...PEOPLE.map(Object.values)];

const TEXTS = {
  "a list": each((one) => `- ${one.name} — ${one.description} ${labelled(one, plain, ". ")}`, "\n"),
  "a list with a list in each": each(
    (one, at) =>
      `${at + 1}. **${one.name}**\n   ${one.description}\n${labelled(one, (label, value) => `   - **${label}:** ${value}`)}`,
    "\n",
  ),
  "a line each": each((one) => `${one.name} — ${one.description} ${labelled(one, plain, ". ")}.`, "\n"),
  "a paragraph each": each((one) => `**${one.name}.** ${one.description} ${labelled(one, plain, ". ")}`),
  "a line for each detail": each((one) => `${one.name}\n${one.description}\n${labelled(one, plain)}`),
  "a line for each detail, with no gaps": each(
    (one) => `${one.name}\n${one.description}\n${labelled(one, plain)}`,
    "\n",
  ),
  "a paragraph for each detail": each(
    (one) => `**${one.name}**\n\n${one.description}\n\n${labelled(one, plain, "\n\n")}`,
  ),
  "names and stories on one line": each(
    (one) => `${one.name}: ${one.description}\n${labelled(one, (label, value) => `- ${label} — ${value}`)}`,
  ),
  subheadings: each(
    (one) => `### ${one.name}\n\n${one.description}\n\n${labelled(one, (label, value) => `* *${label}*: ${value}`)}`,
  ),
  "a grid under each subheading": each(
    (one) => `### ${one.name}\n${one.description}\n\n${grid(" | ", ...details(one).map((row) => row.join("|")))}`,
  ),
  "a form each": each((one) => `Name: ${one.name}\nDescription: ${one.description}\n${labelled(one, plain)}`),
  "a form each, in bold and with no gaps": each(
    (one) =>
      `**Name:** ${one.name}\n**Description:** ${one.description}\n${labelled(one, (label, value) => `**${label}:** ${value}`)}`,
    "\n",
  ),
  "a form each, in bullets": each(
    (one) =>
      `- Name: ${one.name}\n- Description: ${one.description}\n${labelled(one, (label, value) => `- ${label}: ${value}`)}`,
  ),
  "a numbered name over its lines": each(
    (one, at) => `${at + 1}. ${one.name}\n${one.description}\n${labelled(one, plain)}`,
  ),
  "a bullet over indented lines": each(
    (one) => `- ${one.name}\n  ${one.description}\n  ${labelled(one, plain, "\n  ")}`,
    "\n",
  ),
  "a bullet over inner bullets": each(
    (one) => `- ${one.name}\n  - ${one.description}\n  - ${labelled(one, plain, "\n  - ")}`,
    "\n",
  ),
  "bullets with a colon after each name": each(
    (one) => `- ${one.name}: ${one.description} ${labelled(one, plain, ". ")}`,
    "\n",
  ),
  "a full stop after each name": each((one) => `${one.name}. ${one.description} ${labelled(one, plain, ". ")}`),
  "a full stop after each name, with no gaps": each(
    (one) => `${one.name}. ${one.description} ${labelled(one, plain, ". ")}`,
    "\n",
  ),
  "a colon under each name": each((one) => `${one.name}\n: ${one.description}\n${labelled(one, plain)}`),
  "details on one line": each((one) => `**${one.name}**\n${one.description}\n${labelled(one, plain, "; ")}`),
  "details parted by bars": each((one) => `**${one.name}**\n${one.description}\n${labelled(one, plain, " | ")}`),
  "details after tabs": each(
    (one) => `${one.name}\n${one.description}\n${labelled(one, (label, value) => `${label}:\t${value}`)}`,
  ),
  "a story in italics": each((one) => `### ${one.name}\n*${one.description}*\n\n${labelled(one, plain)}`),
  "a story in a quotation": each((one) => `### ${one.name}\n> ${one.description}\n\n${labelled(one, plain)}`),
  "a story after the details": each((one) => `### ${one.name}\n${labelled(one, plain)}\n\n${one.description}`),
  "numbered subheadings": each((one, at) => `### ${at + 1}. ${one.name}\n${one.description}\n${labelled(one, plain)}`),
  "a subheading for each detail": each(
    (one) => `### ${one.name}\n${one.description}\n${labelled(one, (label, value) => `#### ${label}\n${value}`)}`,
  ),
  "each detail under its label": each(
    (one) =>
      `### ${one.name}\n${one.description}\n\n${labelled(one, (label, value) => `**${label}**\n${value}`, "\n\n")}`,
  ),
  "rules between them": each((one) => `${one.name}\n${one.description}\n${labelled(one, plain)}`, "\n\n---\n\n"),
  "a numbered row each": grid(...ROWS.map((row, at) => [at || "d2", ...row].join("|"))),
  "a row each": grid(...ROWS.map((row) => row.join("|"))),
  "a column each": grid(...ROWS[0].map((_, column) => ROWS.map((row) => row[column]).join("|"))),
};

const PAGES = {
  "line breaks": each((one) => `<p><b>${one.name}</b><br>${one.description}<br>${labelled(one, plain, "<br>")}</p>`),
  subheadings: each(
    (one) =>
      `<h3>${one.name}</h3><p>${one.description}</p><ul>${labelled(one, (label, value) => `<li><b>${label}:</b> ${value}`)}</ul>`,
  ),
  "a definition list": `<dl>${each((one) => `<dt>${one.name}<dd>${one.description}${labelled(one, (label, value) => `<dd>${label}: ${value}.`)}`)}</dl>`,
  "a definition list each": each(
    (one) =>
      `<h3>${one.name}</h3><p>${one.description}</p><dl>${labelled(one, (label, value) => `<dt>${label}<dd>${value}`)}</dl>`,
  ),
  "a table": `<table>${ROWS.map((row) => `<tr><td>${row.join("<td>")}`).join("")}</table>`,
};

describe.each([
  ["Ready characters", charactersOf],
  ["Factions", factionsOf],
])("%s", (heading, recordsOf) => {
  function expectPeople(text) {
    const { module, warnings } = read(text);
    expect(recordsOf("fen", module)).toMatchObject(PEOPLE);
    expect([module.description, module.parameters, warnings]).toEqual(["", null, []]);
    expect(module.tables.at(-1)).toMatchObject({ name: "Hats", entries: [{ text: "Fez" }, { text: "Cap" }] });
  }

  test.each(Object.entries(TEXTS))("as %s", (_layout, text) => {
    expectPeople(`# Fen\n\n## ${heading}\n\n${text}\n\n## Hats\n- Fez\n- Cap`);
    if (!text.includes("###")) expectPeople(`Fen\n\n${heading}\n${text}\n\nHats\n- Fez\n- Cap`);
  });

  test.each(Object.entries(PAGES))("on a page, with %s", (_layout, html) => {
    expectPeople(`<h1>Fen</h1><h2>${heading}</h2>${html}<h2>Hats</h2><ul><li>Fez<li>Cap</ul>`);
  });
});

test.each([
  "### Odo\nFlaw: Vain\nAge: 40\n\n### Una\nFlaw: Slow\nAge: 19",
  "- Odo\n  - Flaw: Vain\n  - Age: 40\n- Una\n  - Flaw: Slow\n  - Age: 19",
])("a label that play has no use for is part of the story, wherever it stands", (text) => {
  expect(charactersOf("fen", read(`# Fen\n## Ready characters\n${text}`).module)).toMatchObject([
    { name: "Odo", description: "Age: 40.", flaw: "Vain" },
    { name: "Una", description: "Age: 19.", flaw: "Slow" },
  ]);
});

test("subheadings over lists of names hold factions, and are none themselves", () => {
  const { module } = read(
    "# Fen\n## Factions\n### Guilds\n- Millers: grind\n- Tanners: stink\n### Cults\n- Eels\n- Bells",
  );
  expect(factionsOf("fen", module).map(({ name }) => name)).toEqual(["Millers", "Tanners", "Eels", "Bells"]);
});

test("under the title Factions, each heading is one, with its points and its subheadings", () => {
  const faction = (name) => `## ${name}\n\nThey are old.\n\n### Wings of the ${name}\n\n- North\n- South`;
  const { module } = read(`# Factions\n\n${["Millers", "Monks"].map(faction).join("\n\n")}`);
  expect(factionsOf("fen", module).map(({ name }) => name)).toEqual(["Millers", "Monks"]);
});

test("two lists that are both called Factions stay two", () => {
  const { module } = read("# Fen\n\n## Factions\n\n1. Millers\n\n## Factions\n\n1. Monks");
  expect(factionsOf("fen", module).map(({ name }) => name)).toEqual(["Millers", "Monks"]);
});

test("records under any other heading are kept whole, and asked about", () => {
  const { module, warnings } = read(`Fen\n\nFolk\n\n${TEXTS["a line for each detail"]}`);
  expect([module.tables[0].entries.length, warnings]).toMatchObject([2, [{ code: "records" }]]);
});

test("factions with no details may have a full stop after each name", () => {
  const { module } = read("Fen\n\nFactions\nMillers. They hold the weir.\nMonks. They want it back.");
  expect(factionsOf("fen", module).map(({ name }) => name)).toEqual(["Millers", "Monks"]);
});

test("four words with a number each are a character's parameters", () => {
  const { module } = read("Fen\n\nReady characters\n\nOdo\nFlaw: Vain\nMud 3, Reed 4, Fog 3, Eel 6");
  expect(charactersOf("fen", module)).toMatchObject([{ flaw: "Vain", parameters: [3, 4, 3, 6] }]);
});

test("a character's parameters are not the setting's", () => {
  const { module } = read("Fen\n\nReady characters\n\nOdo\nParameters: 3, 4, 3, 6\n\nParameters: Mud, Reed, Fog, Eel");
  expect(module.parameters).toEqual(["Mud", "Reed", "Fog", "Eel"]);
  expect(charactersOf("fen", module)).toMatchObject([{ name: "Odo", parameters: [3, 4, 3, 6] }]);
});

test("four columns of numbers are a character's parameters", () => {
  const { module } = read(`Fen\n\n## Ready characters\n${grid("Name|Flaw|Mud|Reed|Fog|Eel", "Odo|Vain|3|4|3|6")}`);
  expect(charactersOf("fen", module)).toMatchObject([{ name: "Odo", flaw: "Vain", parameters: [3, 4, 3, 6] }]);
});

test.each(["9/9/9/9", "4/4/8"])("the parameters %s get a warning", (spread) => {
  const { warnings } = read(`Fen\n\nReady characters\n- Odo. Parameters: ${spread}.`);
  expect(warnings).toMatchObject([{ code: "illegalSpread", line: 4, details: { spread } }]);
});

test.each([
  "<h1>River factions</h1><p>Two matter.<h2>Millers</h2><p>They hold the weir.<h2>Monks</h2><p>They want it.",
  "Fen\n\nFactions\n\nMillers:\n  They hold the weir.\nMonks:\n  They want it.",
])("factions with only a name and a story are records: %s", (text) => {
  expect(factionsOf("fen", read(text).module)).toMatchObject([
    { name: "Millers", description: "They hold the weir." },
    { name: "Monks", description: "They want it." },
  ]);
});

test("a table of contents is no list, though the text has no other", () => {
  const { module, warnings } = read("# Fen\n\n- [Weir](#weir)\n- [Mill](#mill)\n\n## Weir\nOld.\n\n## Mill\nNew.");
  expect([module.tables, warnings.map(({ code }) => code)]).toEqual([[], ["links", "noList"]]);
});

test("a column's label may be another word for a detail", () => {
  const { module } = read("# Fen\n## Ready characters\nName | Trouble\nOdo | Vain\nUna | Slow");
  expect(charactersOf("fen", module)).toMatchObject([
    { name: "Odo", flaw: "Vain" },
    { name: "Una", flaw: "Slow" },
  ]);
});

test("a faction's influence may stand in brackets after its name", () => {
  const { module } = read("Топь\n\nФракции\n- Мельники (влияние 5) — держат плотину\n- Монахи (влияние 3) — звонят");
  expect(factionsOf("fen", module)).toMatchObject([
    { name: "Мельники", influence: 5 },
    { name: "Монахи", influence: 3 },
  ]);
});

test.each([
  [
    "a comma in a name",
    "Фракции\nМельники — держат плотину.\nТе, кто в лесу — молчат.",
    ["Мельники", "Те, кто в лесу"],
  ],
  [
    "counted headings",
    "1. Имена\nАда, Борис, Вера\n\n2. Фракции\nМельники\nДержат плотину.\n\nМонахи\nЗвонят в колокол.",
    ["Мельники", "Монахи"],
  ],
])("factions are told apart despite %s", (_name, text, names) => {
  expect(factionsOf("fen", read(`Топь\n\n${text}`).module).map(({ name }) => name)).toEqual(names);
});

test.each([
  ["a comma", "Odo, 40, a miller. He holds the weir.\n\nOld Una, a nun. She wants it back."],
  ["a verb", "Odo Reed has held the weir for thirty years.\n\nOld Una would like to have it back one day.", "Odo Reed"],
  ["bold within a sentence", "First comes **Odo**, who holds the weir.\n\nThen there is **Old Una**. She wants it."],
  ["a wiki's bold", "* '''Odo''' holds the weir.\n* '''Old Una''' wants it back."],
  ["italics", "*Odo.* He holds the weir.\n\n*Old Una.* She wants it back."],
  ["an aside", "Odo (a miller, and proud) holds the weir.\n\nOld Una (a nun of sorts) wants it."],
  ["an arrow", "Odo -> holds the weir\nOld Una -> wants it back"],
  ["an equals sign", "Odo = holds the weir\nOld Una = would like to have it back before the fair"],
  ["a lopsided dash", "Odo - holds the weir\nOld Una- wants it back"],
  ["a callout", "> [!info] Odo\n> He holds the weir.\n\n> [!info] Old Una\n> She wants it back."],
  ["Roman numerals", "I. Odo\nHe holds the weir.\n\nII. Old Una\nShe wants it back."],
  ["labels of the author's own", "Odo\nAge: 40\nHome: The weir\n\nOld Una\nAge: 71\nHome: The bell"],
  ["remarks round them", "Well, here they are.\n\nOdo\nFlaw: Vain\n\nOld Una\nFlaw: Slow\n\nuse these if you are late"],
])("a name is told from its story by %s", (_sign, text, first = "Odo") => {
  const { module, warnings } = read(`# Fen\n\n## Ready characters\n\n${text}`);
  expect([charactersOf("fen", module).map(({ name }) => name), warnings]).toEqual([[first, "Old Una"], []]);
});

test.each([
  ["a heading that mentions them", "Player characters\n\nOdo\nFlaw: Vain\n\nUna\nFlaw: Slow", charactersOf],
  ["the details under a cast", "The Cast\n\nOdo\nHer flaw: Vain\n\nUna\nflaw:: Slow", charactersOf],
  ["a word before each name", "Character 1: Odo\nFlaw: Vain\n\nCharacter 2: Una\nFlaw: Slow", charactersOf],
  ["a word in each heading", "## Faction: Odo\nFlaw: Vain\n\n## Faction: Una\nFlaw: Slow", factionsOf],
  ["the labels of a grid", grid("Faction|Flaw|Leader", "Odo|Vain|Al", "Una|Slow|Bo"), factionsOf],
  [
    "a lead-in",
    "There are two factions:\n\nOdo. Flaw: Vain. Base: The weir\n\nUna. Flaw: Slow. Base: The bell",
    factionsOf,
  ],
  [
    "details in brackets",
    "Pregens\n- Odo (age 40; flaw: Vain; gear: a net)\n- Una (age 71; flaw: Slow; gear: a bell)",
    charactersOf,
  ],
])("records are known by %s", (_sign, text, recordsOf) => {
  expect(recordsOf("fen", read(`Fen\n\n${text}`).module)).toMatchObject([
    { name: "Odo", flaw: "Vain" },
    { name: "Una", flaw: "Slow" },
  ]);
});

test.each([
  ["titles and initials", "Rev. Odo Reed\nFlaw: Vain\n\nD. W. Pruitt\nFlaw: Slow", ["Rev. Odo Reed", "D. W. Pruitt"]],
  ["ages", "**Odo, 40**\nFlaw: Vain\n\n**Una, 71**\nFlaw: Slow", ["Odo", "Una"]],
  ["brackets", "[Odo]\nFlaw: Vain\n\n[Una]\nShe rings the bell.\nPet: An eel\nHome: The tower", ["Odo", "Una"]],
  ["a missing space", "Odo\nFlaw:Vain\nGoal: Leave\n\nUna\nFlaw: Slow\nGoal:Stay", ["Odo", "Una"]],
  ["values below their labels", "Odo\nFlaw:\nvain\n\nUna\nFlaw:\nslow", ["Odo", "Una"]],
  [
    "stories of uneven length",
    "Pick one each. Be kind.\n\nOdo\n\nForty, and tired. He holds the weir.\n\nHe will not sell.\n\nUna\n\nA nun. She waits.",
    ["Odo", "Una"],
  ],
  [
    "a wrapped line",
    "Odo - has held the weir since the year of the great\nflood\nUna - wants it\nIvo - has no idea",
    ["Odo", "Una", "Ivo"],
  ],
  ["one name twice", "- Odo: holds the weir\n- Una: wants it\n- Una: wants it badly", ["Odo", "Una", "Una"]],
])("records are told apart despite %s", (_name, text, names) => {
  const { module } = read(`Fen\n\nReady characters\n\n${text}\n\nHats\n1. Fez\n2. Cap`);
  expect([charactersOf("fen", module).map(({ name }) => name), module.tables.length]).toEqual([names, 2]);
});

test("a grid's column of names need not come first, and a dash in a cell is no detail", () => {
  const { module } = read(`Fen\n\n${grid("Sent|Character name|Flaw", "1 May|Odo|Vain", "2 May|Una|—")}`);
  expect(charactersOf("fen", module)).toMatchObject([
    { name: "Odo", flaw: "Vain" },
    { name: "Una", flaw: "" },
  ]);
});

test.each([
  ["subheadings", (name) => `### ${name}\n*Sky, horses, news*\n\nHe is the eldest.`],
  ["bold names", (name) => `**${name}**\nHe is the eldest. Nobody prays to him.`],
  ["a full stop after each name", (name) => `${name}. He is the eldest. Nobody prays to him.`],
])("under any heading, three things laid out as records are a table, with a question: %s", (_layout, write) => {
  const { module, warnings } = read(
    `# Fen\n\n## Gods\n\n${["Odo", "Una", "Ivo"].map(write).join("\n\n")}\n\n## Hats\n- Fez\n- Cap`,
  );
  expect(module.tables[0].entries.map(({ text }) => text.split(" — ")[0])).toEqual(["Odo", "Una", "Ivo"]);
  expect([module.tables.length, warnings]).toMatchObject([2, [{ code: "proseAsList" }]]);
});

test("subheadings over labelled runs of names are lists, and no records", () => {
  const folk = (name) => `### ${name}\nMen: Al, Bo, Cy\nWomen: Di, Eva, Fay`;
  const { module } = read(`# Fen\n\n## Folk\n\n${["Marsh", "Hill", "Town"].map(folk).join("\n\n")}`);
  expect(module.tables.map(({ entries }) => entries.length)).toEqual([3, 3, 3, 3, 3, 3]);
});
