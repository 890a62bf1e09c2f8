type Values = Readonly<Record<string, string | number>>;
type PluralKey<Key> = Key extends `${infer Stem}.other` ? Stem : never;

export interface Translator<Strings> {
  t: (key: keyof Strings & string, values?: Values) => string;
  /** Picks the plural form for `count`, which the string may show as `{count}`. */
  tn: (key: PluralKey<keyof Strings>, count: number, values?: Values) => string;
}

// Filled here in one pass, so that braces in a player's text are never taken for a placeholder.
const translate = (key: string, values: Values = {}) =>
  game.i18n.localize(`GRANI.${key}`).replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));

/** The language that our strings come in: Foundry falls back to English for any other. */
export const language = (): "ru" | "en" => (game.i18n.lang === "ru" ? "ru" : "en");

/** Typed by an English strings file, so that a missing key does not compile. */
export const translator = <Strings>(): Translator<Strings> => ({
  t: translate,
  tn: (key, count, values) =>
    translate(`${key}.${new Intl.PluralRules(language()).select(count)}`, { count, ...values }),
});

export const { t, tn } = translator<typeof import("../../lang/core/core.en.json")>();

export const listOf = (names: readonly string[]): string => new Intl.ListFormat(language()).format(names);

export const formatNumber = (value: number): string => value.toLocaleString(language());

export const signed = (value: number): string => (value < 0 ? `−${formatNumber(-value)}` : `+${formatNumber(value)}`);

/** A chance from 0 to 1. Only what is certain reads as 0% or 100%. */
export function percent(chance: number, digits = 0): string {
  const format = (value: number) =>
    value.toLocaleString(language(), { style: "percent", maximumFractionDigits: digits });
  const step = 10 ** -(digits + 2);
  const roundingError = 1e-12;
  if (chance > roundingError && chance < step / 2) return `<${format(step)}`;
  if (chance < 1 - roundingError && chance >= 1 - step / 2) return `>${format(1 - step)}`;
  return format(chance);
}
