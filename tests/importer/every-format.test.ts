import fc from "fast-check";
import { expect, test } from "vitest";
import { readModuleFile } from "../../src/importer/index.ts";
import { accepted, ORCHARD } from "./support.ts";
import { WRITERS } from "./writers.ts";

const numRuns = Number(process.env.RUNS ?? 100);

const FIRST_WORDS = ["Сторож", "Ёж", "Старая", "Miller", "O'Hara", "«Пальма»", "Café"];
const MORE_WORDS = [
  " ворот",
  " у реки",
  ", но не тот",
  "; почти",
  " & Co",
  ' "Лис"',
  " (тайно)",
  " 7 зим",
  " < 3",
  "?",
];

const text = fc
  .tuple(fc.constantFrom(...FIRST_WORDS), fc.array(fc.constantFrom(...MORE_WORDS), { maxLength: 3 }))
  .map(([first, more]) => first + more.join(""));
const setting = fc.record({
  title: fc.constantFrom("Зимний сад", "Salt & Iron"),
  lists: fc
    .shuffledSubarray(ORCHARD.lists, { minLength: 1, maxLength: 4 })
    .chain((lists) =>
      fc.tuple(
        ...lists.map(([role, name]) =>
          fc.uniqueArray(text, { minLength: 2, maxLength: 12 }).map((texts) => ({ role, name, texts })),
        ),
      ),
    ),
});

test.each(Object.entries(WRITERS))("any setting saved as %s reads as it was written", async (format, write) => {
  const property = fc.asyncProperty(setting, async (given) => {
    const { name, bytes } = write(given);
    const { module } = accepted(await readModuleFile(bytes, { name }));
    expect(module.tables).toEqual(
      given.lists.map(({ texts, ...list }) => ({
        ...list,
        entries: texts.map((text, index) => ({ text, range: [index + 1, index + 1] })),
      })),
    );
    // Roll tables have no title over them, so the first one's name stands for it.
    expect(module.title).toBe(format === "RollTable JSON" ? given.lists[0].name : given.title);
  });
  await fc.assert(property, { numRuns });
});
