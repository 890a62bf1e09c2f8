import { boolean, integer, string } from "../../foundry/data/fields.ts";
import { defineSection } from "../../foundry/data/section.ts";
import type { GameActor } from "../../foundry/documents.ts";
import { actorsOf } from "../../foundry/game.ts";
import { signed } from "../../foundry/i18n.ts";
import { counter as ledgerSum } from "../../foundry/ledger/ledger.ts";
import { playedByMe } from "../../foundry/table/characters.ts";
import { counter, FACETS, type Facet, type Facets } from "../../rules/heroes/index.ts";
import { t } from "./strings.ts";

export const GAME_ID = "heroes";

/** The numbers here are bases: advances and earned milestones are in the ledger. */
export const heroData = defineSection("character", GAME_ID, {
  created: boolean(),
  body: integer(),
  will: integer(),
  cunning: integer(),
  fourth: integer(),
  fourthName: string(),
  milestones: integer(),
});

type HeroNumber = Facet | "milestones";

export const totalOf = (actor: GameActor, name: HeroNumber): number =>
  heroData.read(actor)[name] + ledgerSum(actor, counter(name));

/** The base to store so that, with the ledger, the number comes to `total`. */
export const baseFor = (actor: GameActor, name: HeroNumber, total: number): number =>
  total - ledgerSum(actor, counter(name));

export const advancesOf = (actor: GameActor): number => ledgerSum(actor, counter("advances"));

export function facetsOf(actor: GameActor): Facets {
  const fourth = totalOf(actor, "fourth");
  return {
    body: totalOf(actor, "body"),
    will: totalOf(actor, "will"),
    cunning: totalOf(actor, "cunning"),
    // A bought facet starts above zero, so zero means that there is none.
    ...(fourth > 0 && { fourth }),
  };
}

export interface HeldFacet {
  facet: Facet;
  facetName?: string;
  bonus: number;
}

export function heldFacets(actor: GameActor): HeldFacet[] {
  const facets = facetsOf(actor);
  return FACETS.flatMap((facet) => {
    const bonus = facets[facet];
    if (bonus === undefined) return [];
    return facet === "fourth" ? { facet, bonus, facetName: heroData.read(actor).fourthName } : { facet, bonus };
  });
}

export const facetLabel = ({ facet, facetName }: Omit<HeldFacet, "bonus">): string =>
  facetName || t(`heroes.facet.${facet}`);
export const facetWithBonus = (held: HeldFacet): string => `${facetLabel(held)} ${signed(held.bonus)}`;

export const isCreated = (actor: GameActor): boolean => heroData.read(actor).created;
export const allHeroes = (): GameActor[] => actorsOf(GAME_ID).filter(isCreated);
export const myHeroes = (): GameActor[] => playedByMe(GAME_ID).filter(isCreated);
