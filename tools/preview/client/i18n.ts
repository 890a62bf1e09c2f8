import { applyChanges, expandObject, getProperty, type Data } from "../shared/data.ts";
import { preferences } from "./preferences.ts";
import { boot } from "./session.ts";
import { strict } from "./strict.ts";

let translations: Data = {};
let fallback: Data = {};

async function load(lang: string): Promise<Data> {
  const strings: Data = {};
  for (const { path } of boot.manifest.languages?.filter((language) => language.lang === lang) ?? []) {
    const response = await fetch(`systems/${boot.manifest.id}/${path}`);
    // Keys are nested as in Foundry, where a key cannot be both a string and the prefix of another.
    applyChanges(strings, expandObject((await response.json()) as Data));
  }
  return strings;
}

export async function loadLanguages(): Promise<void> {
  [translations, fallback] = await Promise.all([load(i18n.lang), i18n.lang === "en" ? {} : load("en")]);
}

function find(strings: Data, key: string): string | undefined {
  const found = getProperty(strings, key);
  return typeof found === "string" ? found : undefined;
}

const localize = (key: string): string => find(translations, key) ?? find(fallback, key) ?? key;

export const i18n = strict("game.i18n", {
  lang: preferences.lang,
  localize,
  has: (key: string, orEnglish = true) => !!(find(translations, key) ?? (orEnglish && find(fallback, key))),
  format: (key: string, data: Data = {}) =>
    localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name])),
});
