import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, ROOT } from "./files.ts";

export const LANGUAGES = ["en", "ru"] as const;
export type Strings = Record<string, string>;

/** Every string of one language, from all the files under lang/. */
export function readStrings(language: string): Strings {
  const strings: Strings = {};
  for (const file of filesIn("lang", `.${language}.json`)) {
    const own = JSON.parse(readFileSync(join(ROOT, "lang", file), "utf8")) as Strings;
    for (const [key, value] of Object.entries(own)) {
      if (key in strings) throw new Error(`lang/${file}: ${key} is defined in another file too.`);
      strings[key] = value;
    }
  }
  return strings;
}

/** The strings as Foundry gets them: ours under GRANI, and the names of document types where it looks for them. */
export const forFoundry = (strings: Strings): Strings =>
  Object.fromEntries(
    Object.entries(strings).map(([key, value]) => [key.startsWith("TYPES.") ? key : `GRANI.${key}`, value]),
  );
