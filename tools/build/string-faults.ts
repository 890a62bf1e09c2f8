import type { Strings } from "./strings.ts";

const PLURAL = /\.(one|few|many|other)$/;

const placeholders = (text = "") =>
  [...new Set(text.match(/\{\w+\}/g))]
    .filter((name) => name !== "{count}")
    .sort()
    .join(" ");

/** The keys that a language needs, given the English ones: each plural in all of that language's forms. */
function keysNeeded(english: Strings, language: string): string[] {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  return [...new Set(Object.keys(english).map((key) => stemOf(key, english)))].flatMap((stem) =>
    stem in english ? [stem] : forms.map((form) => `${stem}.${form}`),
  );
}

function stemOf(key: string, english: Strings): string {
  const stem = key.replace(PLURAL, "");
  return `${stem}.one` in english && `${stem}.other` in english ? stem : key;
}

/** Tells whether source code names a key, outright or as a template such as `edges.round.${name}`. */
function usageTest(source: string): (key: string) => boolean {
  const literals = new Set([...source.matchAll(/"(?:GRANI\.)?([\w.-]+)"/g)].map(([, key]) => key));
  const patterns = [...source.matchAll(/`(?:GRANI\.)?(\w+\.[\w.-]*\$\{[^`]*)`/g)].map(([, template = ""]) => {
    const fixed = template.split(/\$\{[^}]*\}/).map((text) => text.replace(/[^\w]/g, "\\$&"));
    return new RegExp(`^${fixed.join("[^.]+")}$`);
  });
  return (key) => literals.has(key) || patterns.some((pattern) => pattern.test(key));
}

/** What is wrong with the strings. A key that code uses and English lacks is the type checker's to find. */
export function stringFaults(languages: Record<string, Strings> & { en: Strings }, source: string): string[] {
  const { en } = languages;
  const isUsed = usageTest(source);
  const faults = Object.keys(en)
    .filter((key) => !key.startsWith("TYPES.") && !isUsed(stemOf(key, en)))
    .map((key) => `unused: ${key}`);

  for (const [language, strings] of Object.entries(languages)) {
    const needed = new Set(keysNeeded(en, language));
    for (const key of needed) if (!strings[key]) faults.push(`missing in ${language}: ${key}`);
    for (const [key, text] of Object.entries(strings)) {
      const original = en[key] ?? en[key.replace(PLURAL, ".other")];
      if (!needed.has(key)) faults.push(`only in ${language}: ${key}`);
      else if (placeholders(text) !== placeholders(original)) faults.push(`other placeholders in ${language}: ${key}`);
      // Foundry nests keys at their dots, so a key cannot be both a string and a group.
      const parents = [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index));
      for (const parent of parents) if (parent in strings) faults.push(`both a string and a group: ${parent}`);
    }
  }
  return [...new Set(faults)];
}
