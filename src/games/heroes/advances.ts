import { actorByRef, refOf } from "../../play/actors.ts";
import { aspectsOf } from "../../play/ledger/items.ts";
import { counter, lifeOf } from "../../play/ledger/ledger.ts";
import type { LogCard } from "../../play/log/log-card.ts";
import { isOpenToAll } from "../../play/players.ts";
import type { FollowUp } from "../../play/waiting.ts";
import { nameKey } from "../../rules/common/names.ts";
import {
  ADVANCE_COST,
  fills,
  STARTING_FACETS,
  type AdvanceMove,
  type AdvanceState,
  type Purchase,
} from "../../rules/heroes/index.ts";
import { deriveId } from "../../rules/log/index.ts";
import { signed } from "../../ui/i18n.ts";
import { pips, row, section, stack, text, verdict, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { facetLabel, facetsOf, heroData, totalOf } from "./hero.ts";
import { advances } from "./logs.ts";
import { t, tn } from "./strings.ts";

function describe({ purchase, facets, actor }: AdvanceMove): string {
  if (purchase.type === "trait") return t("heroes.advance.got.trait", { name: purchase.name });
  if (purchase.type === "facet")
    return t("heroes.advance.got.facet", { name: purchase.name, value: signed(fills.current.newFacetValue) });
  const { facet } = purchase;
  const hero = facet === "fourth" ? actorByRef(actor) : undefined;
  const name = facetLabel({ facet, facetName: hero && heroData.read(hero).fourthName });
  return t("heroes.advance.got.raise", { name, value: signed((facets[facet] ?? 0) + 1) });
}

function isPublic(id: string): boolean {
  const actor = actorByRef(id);
  return actor !== undefined && isOpenToAll(actor);
}

export const advanceCard: LogCard<AdvanceMove, AdvanceState> = {
  summary: (_log, { move }) => (move && isPublic(move.actor) ? `${move.name}. ${describe(move)}` : null),
  speaker: (_log, { move }) => (move ? actorByRef(move.actor) : undefined),
  record: (_log, { move }) =>
    move &&
    section(
      stack(
        row({ label: move.name, aside: text(`−${tn("heroes.milestones", ADVANCE_COST)}`, "muted") }),
        verdict(describe(move), "good"),
      ),
    ),
  live: () => null,
};

export const standingOf = (actor: GameActor): Pick<AdvanceMove, "milestones" | "facets"> => ({
  milestones: totalOf(actor, "milestones"),
  facets: facetsOf(actor),
});

export const canAdvance = (actor: GameActor): boolean => totalOf(actor, "milestones") >= ADVANCE_COST;

/** Why a new trait or facet cannot have this name, if it cannot. */
export function whyTwin(actor: GameActor, purchase: Purchase): string | null {
  if (purchase.type === "raise") return null;
  const facets = [...STARTING_FACETS.map((facet) => facetLabel({ facet })), ...t("heroes.facet.names").split("|")];
  const taken = purchase.type === "facet" ? facets : aspectsOf(actor, "trait").map(({ name }) => name);
  return taken.map(nameKey).includes(nameKey(purchase.name)) ? t("heroes.advance.twin", { name: purchase.name }) : null;
}

/** Two tabs that spend the same milestones write to the same log, where only one purchase counts. */
const purchaseId = (actor: GameActor, number: number) => deriveId(advances.kind, refOf(actor) + lifeOf(actor), number);

const purchaseCount = (actor: GameActor) => counter(actor, "heroes.advances");

/** For a buyer who was cut off between the purchase and writing the new facet's name on the sheet. */
export function facetToName(actor: GameActor): FollowUp[] {
  if (!actor.isOwner || heroData.read(actor).fourthName || facetsOf(actor).fourth === undefined) return [];
  return Array.from({ length: purchaseCount(actor) }).flatMap((_, number) => {
    const log = advances.get(purchaseId(actor, number));
    const purchase = log?.state.bought?.purchase;
    if (purchase?.type !== "facet") return [];
    const run = () => heroData.update(actor, { fourthName: purchase.name.trim() });
    return { key: `facet ${refOf(actor)}`, restsOn: log, run };
  });
}

export async function buy(actor: GameActor, purchase: Purchase): Promise<boolean> {
  const move = { actor: refOf(actor), name: actor.name, ...standingOf(actor), purchase };
  const log = await advances.open({}, { id: purchaseId(actor, purchaseCount(actor)), quiet: true });
  if (!(await log?.play(move))) return false;
  if (purchase.type === "facet") await heroData.update(actor, { fourthName: purchase.name });
  return true;
}

/** Diamonds towards the next advance, and the number for when there are more than those. */
export function milestoneTrack(actor: GameActor): Content {
  const count = totalOf(actor, "milestones");
  const label = tn("heroes.milestones", count);
  return [pips({ value: count, max: ADVANCE_COST, label, shape: "token" }), text(String(count), "strong")];
}
