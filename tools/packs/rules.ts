import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deriveId } from "../../src/rules/log/ids.ts";
import { type Language, markdown, type PackDocument, packDocument, ROOT, sortAt } from "./documents.ts";

/** Each game's id, and the name of its reference in docs/rules. */
const REFERENCES = { edges: "edges", pool: "pool", afterPie: "after-pie", heroes: "heroes" };

const HTML_FORMAT = 1;

/** A journal shows one page at a time, so each page repeats the legend for the marks that it uses. */
const LEGEND = {
  en: {
    "**[R]**": "our ruling, where the author's text can be read in more than one way",
    "**[F]**": "our fill, where the author's text is missing",
  },
  ru: {
    "**[Т]**": "наша трактовка там, где авторский текст можно понять по-разному",
    "**[Д]**": "наше дополнение там, где в авторском тексте пробел",
  },
};

function legendFor(section: string, language: Language): string {
  const used = Object.entries(LEGEND[language]).filter(([mark]) => section.includes(mark));
  return used.length === 0 ? "" : `\n\n---\n\n${used.map(([mark, meaning]) => `${mark} _${meaning}._`).join("\\\n")}`;
}

/** The title and introduction make the first page, and each `##` section one more. */
export function referenceJournal(game: string, source: string, language: Language, sort = 0): PackDocument {
  const _id = deriveId("rules", game, language);
  const pages = source.split(/^(?=## )/m).map((section, place) => {
    const [heading = "", ...lines] = section.split("\n");
    // The page's name takes the place of its heading, so the headings below move up a level.
    const body = lines.join("\n").replace(/^###/gm, "##");
    return {
      _id: deriveId(_id, place),
      name: heading.replace(/^#+ |\*\*/g, "").trim(),
      type: "text",
      sort: sortAt(place),
      text: {
        format: HTML_FORMAT,
        content: markdown.render(body + (place > 0 ? legendFor(section, language) : "")).trim(),
      },
    };
  });
  return packDocument("JournalEntry", { _id, name: pages[0]?.name ?? game, sort }, { pages });
}

export function rulesReferences(language: Language): PackDocument[] {
  return Object.entries(REFERENCES).map(([game, file], place) => {
    const source = readFileSync(join(ROOT, "docs/rules", `${file}.${language}.md`), "utf8");
    return referenceJournal(game, source, language, sortAt(place));
  });
}
