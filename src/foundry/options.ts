import { trusted } from "./casts.ts";
import { readSetting, registerSetting } from "./settings.ts";

type OptionSpec = boolean | { initial: number; min: number; max: number };
type Values<Specs> = { [Name in keyof Specs]: Specs[Name] extends boolean ? boolean : number };

export interface Option {
  key: string;
  spec: OptionSpec;
  label: string;
  hint?: string;
}

export interface OptionSet {
  /** `isListed` puts them in Foundry's settings window, and needs the strings loaded. */
  register: (isListed?: boolean) => void;
  list: () => Option[];
}

/** A game's optional rules, as world settings named `<gameId>.<name>`. */
export function defineOptions<Specs extends Record<string, OptionSpec>>(
  gameId: string,
  specs: Specs,
  describe: (name: keyof Specs & string) => { label: string; hint?: string },
): OptionSet & { get: () => Values<Specs> } {
  const options = Object.entries(specs).map(([name, spec]) => ({ name, spec, key: `${gameId}.${name}` }));
  return {
    get: () => trusted(Object.fromEntries(options.map(({ name, key }) => [name, readSetting(key)]))),
    register(isListed = false) {
      for (const { name, key, spec } of options) {
        const words = isListed && describe(name);
        const range = typeof spec === "boolean" ? undefined : { min: spec.min, max: spec.max, step: 1 };
        const listing = words ? { name: words.label, hint: words.hint, range } : undefined;
        registerSetting(key, typeof spec === "boolean" ? spec : spec.initial, listing);
      }
    },
    list: () => options.map(({ name, key, spec }) => ({ key, spec, ...describe(name) })),
  };
}
