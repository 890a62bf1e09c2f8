import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { deriveId } from "../../src/rules/log/ids.ts";
import { type Language, markdown, type PackDocument, packDocument, packFolder, ROOT, sortAt } from "./documents.ts";
import { inLanguage, translated } from "./translated.ts";

const SOURCES = join(ROOT, "packs/items");

const text = v.pipe(v.string(), v.nonEmpty());
const fields = v.record(v.string(), v.unknown());

const itemSchema = v.strictObject({ name: translated, description: translated, system: v.optional(fields, {}) });

const groupSchema = v.strictObject({
  name: translated,
  type: v.picklist(["aspect", "state", "quality", "skill"]),
  img: text,
  system: v.optional(fields, {}),
  items: v.record(v.string(), itemSchema),
});

const gameSchema = v.strictObject({ name: translated, sort: v.number(), groups: v.record(v.string(), groupSchema) });

function merge(base: Record<string, unknown>, changes: Record<string, unknown>): Record<string, unknown> {
  const merged = { ...base };
  for (const [key, change] of Object.entries(changes)) {
    const old = base[key];
    merged[key] = v.is(fields, old) && v.is(fields, change) && !Array.isArray(change) ? merge(old, change) : change;
  }
  return merged;
}

export function gameItems(game: string, source: string, language: Language): PackDocument[] {
  const result = v.safeParse(gameSchema, parse(source));
  if (!result.success) throw new Error(`packs/items/${game}.yaml:\n${v.summarize(result.issues)}`);
  const { name, sort, groups } = result.output;
  const top = packFolder("Item", { _id: deriveId("items", game, language), name: name[language], sort });

  const contents = Object.entries(groups).flatMap(([groupKey, group], groupIndex) => {
    const folder = packFolder("Item", {
      _id: deriveId("items", game, language, "group", groupKey),
      name: group.name[language],
      folder: top._id,
      sort: sortAt(groupIndex),
    });
    const items = Object.entries(group.items).map(([key, item], index) =>
      packDocument("Item", {
        _id: deriveId("items", game, language, key),
        name: item.name[language],
        type: group.type,
        img: group.img,
        system: inLanguage(
          { ...merge(group.system, item.system), description: markdown.render(item.description[language]).trim() },
          language,
        ),
        folder: folder._id,
        sort: sortAt(index),
      }),
    );
    return [folder, ...items];
  });
  return [top, ...contents];
}

/** The sample items of every game, from packs/items/<game>.yaml. */
export function sampleItems(language: Language): PackDocument[] {
  return readdirSync(SOURCES)
    .filter((file) => file.endsWith(".yaml"))
    .flatMap((file) => gameItems(basename(file, ".yaml"), readFileSync(join(SOURCES, file), "utf8"), language));
}
