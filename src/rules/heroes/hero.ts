import { nameKey } from "../common/names.ts";
import { Refusal } from "../log/index.ts";

export const STARTING_FACETS = ["body", "will", "cunning"] as const;
/** A fourth can be bought, and there is no fifth. */
export const FACETS = [...STARTING_FACETS, "fourth"] as const;
export const STARTING_VALUES = [2, 1, 0] as const;
const STARTING_TRAITS = 2;
export const FACET_MAX = 3;

export type StartingFacet = (typeof STARTING_FACETS)[number];
export type Facet = (typeof FACETS)[number];

/** A facet that the hero has not bought is absent. */
export type Facets = Record<StartingFacet, number> & Partial<Record<Facet, number>>;

/** The ledger counter that holds changes to one of a hero's numbers. */
export const counter = (name: Facet | "milestones" | "advances") => `heroes.${name}` as const;

export type CreationRefusal = "noName" | "badSpread" | "twoTraits" | "twinTraits";

export interface HeroDraft {
  name: string;
  facets: Record<StartingFacet, number>;
  traits: readonly string[];
}

/** Gives a facet a value. The facet that had it takes the old one, so +2, +1 and 0 stay given out once each. */
export function assignFacet(facets: HeroDraft["facets"], facet: StartingFacet, value: number): HeroDraft["facets"] {
  const holder = STARTING_FACETS.find((other) => facets[other] === value);
  return holder ? { ...facets, [holder]: facets[facet], [facet]: value } : facets;
}

/** The draft with its text trimmed, or the first thing that it lacks. */
export function createHero(draft: HeroDraft): HeroDraft | Refusal<CreationRefusal> {
  const name = draft.name.trim();
  const traits = draft.traits.map((trait) => trait.trim()).filter(Boolean);
  const values = STARTING_FACETS.map((facet) => draft.facets[facet]);
  if (!name) return new Refusal("noName");
  if (!STARTING_VALUES.every((value) => values.includes(value))) return new Refusal("badSpread");
  if (traits.length !== STARTING_TRAITS) return new Refusal("twoTraits");
  if (new Set(traits.map(nameKey)).size < traits.length) return new Refusal("twinTraits");
  return { name, facets: draft.facets, traits };
}
