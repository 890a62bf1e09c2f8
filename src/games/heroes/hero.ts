import { playedByMe } from "../../play/characters.ts";
import { boolean, integer, string } from "../../play/data/fields.ts";
import { defineSection } from "../../play/data/section.ts";
import { actorsOf } from "../../play/game.ts";
import { counter as ledgerSum, setByHand } from "../../play/ledger/ledger.ts";
import { amGM } from "../../play/people.ts";
import { isUnclaimed } from "../../play/players.ts";
import { counter, FACETS, type Facet, type Facets } from "../../rules/heroes/hero.ts";
import { signed } from "../../ui/i18n.ts";
import type { Data } from "../../world/casts.ts";
import type { GameActor } from "../../world/records.ts";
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

export const totalSetTo = (name: HeroNumber, total: number): Data =>
  setByHand(counter(name), { [GAME_ID]: { [name]: total } });

export const rollData = (actor: GameActor): object =>
  Object.fromEntries([...FACETS, "milestones" as const].map((name) => [name, totalOf(actor, name)]));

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
export const allHeroes = (): GameActor[] =>
  actorsOf(GAME_ID).filter((actor) => isCreated(actor) && !isUnclaimed(actor));
export const myBlankSheet = (): GameActor | undefined =>
  amGM() ? undefined : playedByMe(GAME_ID).find((actor) => !isCreated(actor));
export const myHeroes = (): GameActor[] => playedByMe(GAME_ID).filter(isCreated);
