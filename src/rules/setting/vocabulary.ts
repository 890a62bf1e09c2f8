import { nameKey } from "../common/names.ts";
import { FACTS, PURPOSES, type Fact, type Purpose, type SettingModule, type SettingTable } from "./model.ts";

/** The words by which a setting's text names its parts, in English and in Russian. */

export type Language = "en" | "ru";

const PURPOSE_HEADINGS: Record<Purpose, RegExp> = {
  goals: /^(?:goals?|цел[иь])(?: |$)/,
  places: /^(?:places?|locations?|мест[ао]|локаци[ия])(?: |$)/,
  hooks:
    /^(?:(?:plot |story |scene |adventure )?hooks?|scene prompts|(?:сюжетные )?(?:завязк[иа]|зацепк[иа]|крючки))(?: |$)/,
  questions: /^(?:(?:opening |starting )?questions|(?:первые |начальные |стартовые |вступительные )?вопросы)(?: |$)/,
  characters: /^(?:(?:ready(?:-made)?|pre-?generated) characters|pregens|готовые (?:персонажи|герои))(?: |$)/,
};

/** What play takes from this table. Its name says so, unless its author tagged it, as in "Rumours {hooks}". */
export function purposeOf({
  role,
  name,
  purpose,
}: Pick<SettingTable, "name" | "purpose"> & { role: string }): Purpose | undefined {
  if (role !== "other") return undefined;
  return purpose ?? PURPOSES.find((candidate) => PURPOSE_HEADINGS[candidate].test(nameKey(name.slice(0, 200))));
}

/** A label is written in its language's first form, and read in any. */
export const FACT_LABELS: Record<Fact, Record<Language, string[]>> = {
  author: { en: ["Author", "Authors"], ru: ["Автор", "Авторы"] },
  version: { en: ["Version"], ru: ["Версия"] },
  licence: { en: ["Licence", "License"], ru: ["Лицензия"] },
  palette: { en: ["Palette"], ru: ["Палитра"] },
  emblem: { en: ["Emblem"], ru: ["Эмблема"] },
};

/** The fact that a label such as "Автор" introduces. */
export const factNamed = (label: string): Fact | undefined =>
  FACTS.find((fact) =>
    Object.values(FACT_LABELS[fact])
      .flat()
      .some((known) => nameKey(known) === nameKey(label)),
  );

/** Russian if most of the letters of its title, description and first entries are. */
export function languageOf({ title, description, tables }: SettingModule): Language {
  const firstEntries = tables.slice(0, 20).map(({ entries }) => entries[0]?.text.slice(0, 200));
  const sample = [title, description.slice(0, 2000), ...firstEntries].join(" ");
  const count = (letters: RegExp) => sample.match(letters)?.length ?? 0;
  return count(/\p{Script=Cyrillic}/gu) > count(/\p{Script=Latin}/gu) ? "ru" : "en";
}
