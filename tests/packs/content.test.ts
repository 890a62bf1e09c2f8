import { EMBLEMS, PALETTES } from "../../src/rules/common/look.ts";
import { isLegalSpread } from "../../src/rules/edges/creation.ts";
import { readHook } from "../../src/rules/edges/ideas.ts";
import { charactersOf, choicesServing, forGender, PURPOSES } from "../../src/rules/setting/index.ts";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { choicesFor, factionsOf } from "../../src/rules/setting/index.ts";
import { LANGUAGES } from "../../tools/packs/documents.ts";
import { readPacks } from "../../tools/packs/index.ts";
import { referenceJournal, rulesReferences } from "../../tools/packs/rules.ts";
import { readSettings } from "../../tools/packs/settings.ts";

describe.each(LANGUAGES.flatMap(readSettings))("the setting $flag.id", ({ flag, module }) => {
  const names = (role) => choicesFor(module, role).map(({ name }) => name);
  const asSaidOfAMan = (role) => forGender(choicesFor(module, role), "male").map(({ name }) => name);
  const asSaidOfEither = (role) => [
    ...asSaidOfAMan(role),
    ...forGender(choicesFor(module, role), "female").map(({ name }) => name),
  ];

  it("has a page of world, four parameters and full lists without repeats", () => {
    expect(module.description.split(/\s+/).length).toBeGreaterThan(250);
    expect(module.parameters).toHaveLength(4);
    expect(module.meanings).not.toContain("");
    expect(PALETTES).toContain(module.palette);
    expect(names("names")).toHaveLength(20);
    for (const role of ["concepts", "flaws", "virtues", "positiveStates", "negativeStates"]) {
      expect(names(role)).toHaveLength(10);
    }
    expect(PURPOSES.map((purpose) => choicesServing(module, purpose).length)).toEqual([6, 10, 24, 3, 4]);
  });

  it("has factions that are ready to play, with states from its own lists", () => {
    const factions = factionsOf(flag.id, module);
    expect(factions.length).toBeGreaterThanOrEqual(4);
    for (const faction of factions) {
      expect(Object.values(faction)).not.toContain("");
      expect(asSaidOfAMan("positiveStates")).toContain(faction.positive);
      expect(asSaidOfAMan("negativeStates")).toContain(faction.negative);
    }
  });

  it("has hooks that each name a place and a question, and no opponent but its own factions", () => {
    const opponents = ["", ...factionsOf(flag.id, module).map(({ name }) => name)];
    for (const { opponent, ...rest } of choicesServing(module, "hooks").map(({ text }) => readHook(text))) {
      expect(Object.values(rest)).not.toContain("");
      expect(opponents).toContain(opponent);
    }
  });

  it("has whole, legal characters, and emblems that exist", () => {
    const characters = charactersOf(flag.id, module);
    for (const character of characters) {
      expect(Object.values(character)).not.toContain("");
      expect(isLegalSpread(character.parameters)).toBe(true);
      expect(Math.min(...character.parameters), "a first lost raise must not end their story").toBeGreaterThan(2);
      expect(asSaidOfEither("positiveStates")).toContain(character.positive);
      expect(asSaidOfEither("negativeStates")).toContain(character.negative);
    }
    for (const { emblem } of [module, ...characters, ...factionsOf(flag.id, module)]) expect(EMBLEMS).toContain(emblem);
  });
});

describe("the rules references", () => {
  const read = (file) => readFileSync(`docs/rules/${file}.md`, "utf8");
  const MARKS = { R: "ruling", Т: "ruling", F: "fill", Д: "fill", Option: "option", Настройка: "option" };
  const marksBySection = (text) =>
    text
      .split(/^#+ /m)
      .map((section) =>
        [...section.matchAll(/\*\*\[?(R|F|Т|Д|Option|Настройка)\]?\*\*/g)].map(([, mark]) => MARKS[mark]),
      );

  it.each(["edges", "pool", "after-pie", "heroes"])("%s marks the same rules in both languages", (game) => {
    const english = marksBySection(read(`${game}.en`));
    expect(english.slice(2).flat()).toEqual(expect.arrayContaining(["ruling", "fill"]));
    expect(marksBySection(read(`${game}.ru`))).toEqual(english);
  });

  it("make a page of each section, with a legend for the marks on it", () => {
    const source = "# Game\n\nHello.\n\n## Plain\n\n### Part\n\nText.\n\n## Filled **[F]**\n\nMore.\n";
    const { name, pages } = referenceJournal("game", source, "en");
    expect(name).toBe("Game");
    expect(pages.map((page) => page.name)).toEqual(["Game", "Plain", "Filled [F]"]);
    expect(pages[1].text.content).toBe("<h2>Part</h2>\n<p>Text.</p>");
    expect(pages[2].text.content).toContain("our fill");
    expect(pages[2].text.content).not.toContain("our ruling");
  });

  it("leave no Markdown unrendered", () => {
    const pages = LANGUAGES.flatMap(rulesReferences).flatMap((journal) => journal.pages);
    expect(pages.filter(({ text }) => /\*\*|\||(^|\s)_/.test(text.content)).map(({ name }) => name)).toEqual([]);
  });
});

it("keeps each language to its own packs", () => {
  for (const { language, documents } of readPacks()) {
    const isStray = ({ name }) => /[а-яё]/i.test(name) !== (language === "ru") && !/^(Blackbird|After P)/.test(name);
    expect(documents.filter(isStray).map(({ name }) => name)).toEqual([]);
  }
});
