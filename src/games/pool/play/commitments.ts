import { actorByRef } from "../../../play/actors.ts";
import { theGMs, whoPlays } from "../../../play/asks.ts";
import { amGM, isGMOnline } from "../../../play/people.ts";
import type { Side } from "../../../rules/pool/hand.ts";
import type { RollState } from "../../../rules/pool/index.ts";
import { plays } from "../data/players.ts";
import { t } from "../data/strings.ts";
import { contestTitle, toMove } from "./contest-names.ts";
import { contestLog, rollLog, type ContestLog, type RollLog } from "./logs.ts";

/** A roll or contest that has not come to its dice yet. */
export interface Pending {
  kind: "roll" | "contest";
  id: string;
  title: string;
  sides: readonly Side[];
  /** Whom it waits for, in words. */
  waiting: string;
  waitsForMe: boolean;
  who: string[];
  since: number | null;
}

const waitsForGM = ({ terms }: RollState) => !terms && isGMOnline();

export const waitingLine = (state: RollState): string =>
  waitsForGM(state) ? t("pool.wait.gm") : t("pool.wait.player", { name: state.hand.actor.name });

const pendingRoll = ({ id, state, steps }: RollLog): Pending => ({
  kind: "roll",
  id,
  title: t("pool.roll.title", { name: state.hand.actor.name }),
  sides: [state],
  waiting: waitingLine(state),
  waitsForMe: waitsForGM(state) ? amGM() : plays(state.hand.actor.id),
  who: waitsForGM(state) ? theGMs() : whoPlays(actorByRef(state.hand.actor.id)),
  since: steps.at(-1)?.at ?? null,
});

const pendingContest = ({ id, state, steps }: ContestLog): Pending => ({
  kind: "contest",
  id,
  title: contestTitle(state),
  sides: state.sides,
  waiting: t("pool.wait.player", { name: toMove(state).name }),
  waitsForMe: plays(toMove(state).id),
  who: whoPlays(actorByRef(toMove(state).id)),
  since: steps.at(-1)?.at ?? null,
});

export const hasLostRoller = (sides: readonly Side[]): boolean => sides.some(({ hand }) => !actorByRef(hand.actor.id));

/** Those that can still be rolled. One whose character was deleted holds nobody's dice. */
export const allPending = (): Pending[] =>
  [...rollLog.running().map(pendingRoll), ...contestLog.running().map(pendingContest)].filter(
    ({ sides }) => !hasLostRoller(sides),
  );
