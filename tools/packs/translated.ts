import * as v from "valibot";
import type { Language } from "./documents.ts";

const text = v.pipe(v.string(), v.nonEmpty());
export const translated = v.strictObject({ en: text, ru: text });
const fields = v.record(v.string(), v.unknown());

/** Replaces every `{en, ru}` pair, at any depth, with its text in one language. */
export function inLanguage(value: unknown, language: Language): unknown {
  if (v.is(translated, value)) return value[language];
  if (Array.isArray(value)) return value.map((element) => inLanguage(element, language));
  if (!v.is(fields, value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, inLanguage(field, language)]));
}
