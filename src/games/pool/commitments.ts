import { actorById, type GameActor } from "../../foundry/documents.ts";
import { button, type Content, notice } from "../../foundry/view/parts.ts";
import { openWindow } from "../../foundry/view/window.ts";
import { type Commitment, commitmentsOf, covered, holderOf } from "../../rules/pool/commitments.ts";
import type { Side } from "../../rules/pool/index.ts";
import { poolOf } from "./data.ts";
import { t } from "./strings.ts";

/** A roll or contest that has not come to its dice yet. */
export interface Pending {
  id: string;
  title: string;
  sides: readonly Side[];
  /** Whom it waits for, in words. */
  waiting: string;
  waitsForMe: boolean;
  /** Its controls as they stand when this is called. */
  present: () => Content;
}

const sources: (() => Pending[])[] = [];

/** Rolls and contests each list their own, since their cards in turn need to know what the others hold. */
export function listPending(source: () => Pending[]): void {
  sources.push(source);
}

export const hasLostRoller = (sides: readonly Side[]): boolean => sides.some(({ hand }) => !actorById(hand.actor.id));

/** Those that can still be rolled. One whose character was deleted holds nobody's dice. */
export const allPending = (): Pending[] =>
  sources.flatMap((source) => source()).filter(({ sides }) => !hasLostRoller(sides));

const commitments = (): Commitment[] => allPending().flatMap(({ id, sides }) => commitmentsOf(id, sides));

/** Where the actor's dice are held, unless it is in the log `except`. */
export function holding(actorId: string, except = ""): Pending | undefined {
  const holder = holderOf(actorId, commitments());
  return holder === except ? undefined : allPending().find(({ id }) => id === holder);
}

export function whyHeld(actorId: string, except?: string): string | null {
  const holder = holding(actorId, except);
  return holder ? t("pool.held", { title: holder.title }) : null;
}

/** The side as it would be rolled now. */
export const available = (logId: string, side: Side): Side =>
  covered(logId, side, commitments(), (id) => poolOf(actorById(id)));

export const openPending = ({ id, title, present }: Pending): Promise<void> =>
  openWindow({ id: `pool-${id}`, title, width: 340, present });

export function heldNotice(actor: GameActor): Content {
  const holder = holding(actor.id);
  return (
    holder && [
      notice(t("pool.held", { title: holder.title })),
      button({ key: "open-holder", label: t("pool.open"), style: "small", run: () => openPending(holder) }),
    ]
  );
}

/** The character's own roll that is still waiting for its dice. */
export const unfinishedRoll = (actor: GameActor): Pending | undefined =>
  allPending().find(({ sides }) => sides.length === 1 && sides[0]?.hand.actor.id === actor.id);
