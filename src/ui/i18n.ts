import { world } from "../world/world.ts";

type Values = Readonly<Record<string, string | number>>;
type PluralKey<Key> = Key extends `${infer Stem}.other` ? Stem : never;

export interface Translator<Strings> {
  t: (key: keyof Strings & string, values?: Values) => string;
  /** Picks the plural form for `count`, which the string may show as `{count}`. */
  tn: (key: PluralKey<keyof Strings>, count: number, values?: Values) => string;
}

const lookUp = (key: string) => world.strings.lookUp(`GRANI.${key}`);

// Filled here in one pass, so that braces in a player's text are never taken for a placeholder.
const translate = (key: string, values?: Values) =>
  values ? lookUp(key).replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole)) : lookUp(key);

/** The language that our strings come in: Foundry falls back to English for any other. */
export const language = (): "ru" | "en" => world.strings.language();

/** Making a formatter costs far more than using one. */
function perLanguage<Formatter>(make: (lang: string) => Formatter): () => Formatter {
  const made: Record<string, Formatter> = {};
  return () => (made[language()] ??= make(language()));
}

const plurals = perLanguage((lang) => new Intl.PluralRules(lang));
const lists = perLanguage((lang) => new Intl.ListFormat(lang));
const numbers = perLanguage((lang) => new Intl.NumberFormat(lang));

/** Typed by an English strings file, so that a missing key does not compile. */
export const translator = <Strings>(): Translator<Strings> => ({
  t: translate,
  tn: (key, count, values) => translate(`${key}.${plurals().select(count)}`, { count, ...values }),
});

export const { t } = translator<typeof import("../../lang/core/core.en.json")>();

export const listOf = (names: readonly string[]): string => lists().format(names);

export const formatNumber = (value: number): string => numbers().format(value);

export const signed = (value: number): string => (value < 0 ? `−${formatNumber(-value)}` : `+${formatNumber(value)}`);

const percents: (() => Intl.NumberFormat)[] = [];

/** A chance from 0 to 1. Only what is certain reads as 0% or 100%. */
export function percent(chance: number, digits = 0): string {
  const formatter = (percents[digits] ??= perLanguage(
    (lang) => new Intl.NumberFormat(lang, { style: "percent", maximumFractionDigits: digits }),
  ));
  const format = (value: number) => formatter().format(value);
  const step = 10 ** -(digits + 2);
  const roundingError = 1e-12;
  if (chance > roundingError && chance < step / 2) return `<${format(step)}`;
  if (chance < 1 - roundingError && chance >= 1 - step / 2) return `>${format(1 - step)}`;
  return format(chance);
}
