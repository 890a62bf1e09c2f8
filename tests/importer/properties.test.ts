import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { moduleSchema, ROLES } from "../../src/rules/setting/index.ts";
import { readModuleFile, readModuleText, toMarkdown } from "../../src/importer/index.ts";
import { docx, orchard, paragraph, read } from "./support.ts";

const numRuns = Number(process.env.RUNS ?? 1000);

/** Scraps of every syntax that the reader knows, to be strung together at random. */
const SCRAPS = [
  ..."\n \n \n \t # * _ ` \\ & ; , . : ( ) [ ] { } < > | - – — = • 0 1 2 3 9 a Я é".split(" "),
  ..." |  |\n\n|\n1. |\n2. |\n- |\n  - |\n## |\n> | 2. | — |**|00|1-5|d10|---|&amp;|&#10;|[b]|[/b]|[*]|[tr]|[/tr]|[td]|{flaws}|Names|Имена|Factions|Parameters|Ann|a, b, c, d|Flaw: Vain|Name: Bo|I. |II. |1, 2. |   |50% ".split(
    "|",
  ),
];
const scraps = (maxLength: number) =>
  fc.array(fc.constantFrom(...SCRAPS), { maxLength, size: "max" }).map((parts) => parts.join(""));
const damaged = fc
  .tuple(fc.nat(orchard().length), fc.nat(30), scraps(8))
  .map(([at, cut, text]) => orchard().slice(0, at) + text + orchard().slice(at + cut));
const anyText = fc.oneof(
  scraps(60),
  scraps(40).map((text) => `Fen\n\n${text}\n\n## Names\n1. Ann`),
  damaged,
  fc.string({ unit: "binary" }),
);

test("any text gives a valid module or a named error, and what is read exports and reads back the same", () => {
  const property = fc.property(anyText, (text) => {
    const reading = readModuleText(text);
    if (!reading.ok) {
      expect(["empty", "noTables", "parameterCount"]).toContain(reading.error.code);
      return;
    }
    v.assert(moduleSchema, reading.module);
    expect(read(toMarkdown(reading.module)).module).toEqual(reading.module);
  });
  fc.assert(property, { numRuns });
});

test("any text in any place, under any corrected role, survives export", () => {
  const text = scraps(8)
    .map((raw) => raw.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const entries = fc.array(fc.tuple(text, fc.nat(2), fc.nat(2)), { minLength: 1, maxLength: 4 }).map((rows) => {
    let last = 0;
    return rows.map(([text, gap, width]) => ({
      text,
      range: [(last += gap + 1), (last += width)] as [number, number],
    }));
  });
  const module = fc.record({
    title: text,
    description: fc.array(text, { maxLength: 3 }).map((paragraphs) => paragraphs.join("\n\n")),
    parameters: fc.option(
      fc.array(
        text.filter((name) => !/ [-–—]+ |: | \(/.test(name)),
        { minLength: 4, maxLength: 4 },
      ),
    ),
    tables: fc.array(fc.record({ role: fc.constantFrom(...ROLES), name: text, entries }), {
      minLength: 1,
      maxLength: 3,
    }),
  });
  fc.assert(
    fc.property(module, (given) => {
      expect(read(toMarkdown(given)).module).toEqual(given);
    }),
    { numRuns },
  );
});

test("no word is dropped silently", () => {
  const starts = [
    "",
    "",
    "\n",
    "## ",
    "- ",
    "  - ",
    "1. ",
    "2) ",
    "3 ",
    "— ",
    "> ",
    "Names: ",
    "## Factions\n",
    "Names\n",
    "[*]",
  ];
  const lines = fc.array(
    fc.tuple(fc.constantFrom(...starts), fc.constantFrom(" ", ", ", " 2. ", " — "), fc.constantFrom("", ".", ":")),
    { maxLength: 12, size: "max" },
  );
  const property = fc.property(lines, (shapes) => {
    const text = shapes
      .map(([start, middle, end], index) => `${start}Left${index}x${middle}right${index}x${end}`)
      .join("\n");
    const kept = JSON.stringify(read(`Fen\n${text}\n\n## Flaws\n1. Vain`).module);
    for (const word of text.match(/[a-z]+\d+x/gi) ?? []) expect(kept).toContain(word);
  });
  fc.assert(property, { numRuns });
});

test("any bytes, and any damage to a Word file, give a result and not an exception", async () => {
  const word = docx(paragraph("Fen") + paragraph("Names") + paragraph("1. Ann"));
  const flipped = fc.tuple(fc.nat(word.length - 1), fc.nat(255)).map(([at, byte]) => word.with(at, byte));
  const property = fc.asyncProperty(fc.oneof(fc.uint8Array({ maxLength: 300 }), flipped), async (bytes) => {
    expect(await readModuleFile(bytes)).toHaveProperty("ok");
  });
  await fc.assert(property, { numRuns: 300 });
});

// A step that is quadratic in the length of a line or a list would run into the test's time limit.
test("long repetitions of any scraps are read to the end", () => {
  const property = fc.property(scraps(3).filter(Boolean), (unit) => {
    expect(readModuleText(`Fen\n\nNames\n1. ${unit.repeat(60_000 / unit.length)}`)).toHaveProperty("ok");
  });
  fc.assert(property, { numRuns: 40 });
});

const table = (role, name, ...ranges) => ({ role, name, entries: ranges.map((range) => ({ text: "Eel", range })) });

test.each([
  ["short paragraphs and no table", { description: "Wet.\n\nPast\n\nOld.\n\nNow\n\nNew.", tables: [] }],
  ["a die in a name that is not its table's", { tables: [table("names", "d10", [2, 4], [5, 12])] }],
  [
    "a table named like a faction's detail",
    { tables: [table("factions", "Factions", [1, 1]), table("other", "Flaw: foes", [1, 1])] },
  ],
])("a setting with %s survives export", (_name, parts) => {
  const module = { title: "Fen", description: "", parameters: null, ...parts };
  expect(read(toMarkdown(module)).module).toEqual(module);
});
