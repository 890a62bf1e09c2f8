import { actorByRef, refOf } from "../../../play/actors.ts";
import { isOpenToAll } from "../../../play/players.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import type { Step } from "../../../rules/log/history.ts";
import type { Career } from "../../../rules/pool/career.ts";
import type { CharacterAction } from "../../../rules/pool/character-actions.ts";
import { COUNTERS } from "../../../rules/pool/model.ts";
import { worth } from "../../../rules/pool/prices.ts";
import { tableEffects, type TableMove } from "../../../rules/pool/table-moves.ts";
import { careerOf, claim, type TableState } from "../../../rules/pool/table.ts";
import { isRecorded } from "../../../story/gm/outline.ts";
import type { GameActor } from "../../../world/records.ts";
import { named, poolOf, qualitiesOf, qualityOf } from "../data/character.ts";
import { options } from "../data/options.ts";
import { t } from "../data/strings.ts";
import { evening, playAtTable, table, tableState } from "./logs.ts";
import { dicePromisedBy } from "./open-rolls.ts";
import { currentSession } from "./sessions.ts";

export const career = (actor: GameActor): Career => careerOf(tableState(), refOf(actor));

/** What the GM does on the sheet of a figure of their own is no news. */
export const isPrivate = (move: TableMove | null): boolean =>
  move?.type === "act" &&
  move.deeds.flatMap(({ actor }) => actorByRef(actor.id) ?? []).some((actor) => !isOpenToAll(actor));

/** The actions that are part of the tale, and not only of its bookkeeping. */
const STORY_ACTIONS = new Set<CharacterAction["type"]>(["strike", "flaw", "refresh", "retire"]);

/** Make the move from the same reading of the sheet as the actions: it is refused if the sheet has changed since. */
export const actionsMove = (actions: [GameActor, CharacterAction][]): TableMove => ({
  type: "act",
  deeds: actions.map(([actor, action]) => claim(tableState(), named(actor), action)),
  session: currentSession()?.number,
  inStory: actions.every(([actor, { type }]) => STORY_ACTIONS.has(type) && isOpenToAll(actor)),
});

export const act = (actor: GameActor, action: CharacterAction): Promise<boolean> =>
  playAtTable(actionsMove([[actor, action]]));

/** The qualities on the sheet are paid for out of the budget, and from here on they change only by the rules. */
export function finishCreation(actor: GameActor): Promise<boolean> {
  const qualities = qualitiesOf(actor).map((item) => ({ id: item.id, price: worth(qualityOf(item)) }));
  return act(actor, { type: "create", budget: options.get().creationExperience, qualities });
}

/** Rolls are logs of their own, so the table cannot see that the dice which a move gave are staked or spent. */
export function whyNotTakeBack({ id, by, rules, move }: Step<TableMove, TableState>): string | null {
  for (const effect of move ? tableEffects(move, { id, by, rules }) : []) {
    if (effect.kind !== "add" || effect.counter !== COUNTERS.dice) continue;
    const actor = actorByRef(effect.actor);
    if (actor && poolOf(actor) - dicePromisedBy(refOf(actor)) < effect.by) {
      return t("pool.table.diceUsed", { name: actor.name });
    }
  }
  return null;
}

/** A move is put in the story at once, so this far back is enough. */
const RECENT_STEPS = 100;

/**
 * Puts table moves in the story. The table is not made final first, since that would end "Take it back". There is no
 * need to: the story only points at the move, and shows nothing for one that does not count.
 */
export function tableFollowUps(): FollowUp[] {
  const recent = table()?.steps.slice(-RECENT_STEPS) ?? [];
  return recent
    .filter(({ id, move }) => move && "inStory" in move && move.inStory && !isRecorded(evening, id))
    .map(({ id }) => ({ key: `story-${id}`, run: () => evening.record({ key: id, data: { is: "table", step: id } }) }));
}
