import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { adventureSchema, type Adventure } from "../../src/rules/evening/adventure.ts";
import { deriveId } from "../../src/rules/log/ids.ts";
import { markdown, packDocument, ROOT, sortAt, type Language, type PackDocument } from "./documents.ts";
import { inLanguage } from "./translated.ts";

const SOURCES = join(ROOT, "packs/adventures");

export function readAdventures(language: Language): Adventure[] {
  return readdirSync(SOURCES).map((file) => {
    const result = v.safeParse(adventureSchema, inLanguage(parse(readFileSync(join(SOURCES, file), "utf8")), language));
    if (!result.success) throw new Error(`packs/adventures/${file}:\n${v.summarize(result.issues)}`);
    return result.output;
  });
}

/** The story window reads the flag. The page is for a GM who is browsing the compendium. */
export function adventureJournals(language: Language): PackDocument[] {
  return readAdventures(language).map((adventure, place) => {
    const { game, title: name, premise, notes } = adventure;
    const _id = deriveId("adventure", game, language);
    const page = {
      _id: deriveId(_id, 0),
      name,
      type: "text",
      text: { format: 1, content: markdown.render(`${premise}\n\n---\n\n${notes}`) },
    };
    return packDocument(
      "JournalEntry",
      { _id, name, sort: sortAt(place), flags: { grani: { adventure: JSON.stringify(adventure) } } },
      { pages: [page] },
    );
  });
}
