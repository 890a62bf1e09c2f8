import { trusted } from "../world/casts.ts";
import { world } from "../world/world.ts";

type OptionSpec = boolean | { initial: number; min: number; max: number };
type Values<Specs> = { [Name in keyof Specs]: Specs[Name] extends boolean ? boolean : number };

export interface Option {
  key: string;
  spec: OptionSpec;
  label: string;
  hint?: string;
}

export interface OptionSet {
  register: () => void;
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
    get: () => trusted(Object.fromEntries(options.map(({ name, key }) => [name, world.options.read(key)]))),
    register() {
      for (const { name, key, spec } of options) {
        // No strings have loaded yet, so these are their keys, which Foundry translates.
        const { label, hint } = describe(name);
        const range = typeof spec === "boolean" ? undefined : { min: spec.min, max: spec.max, step: 1 };
        world.options.register(key, typeof spec === "boolean" ? spec : spec.initial, { name: label, hint, range });
      }
    },
    list: () => options.map(({ name, key, spec }) => ({ key, spec, ...describe(name) })),
  };
}
