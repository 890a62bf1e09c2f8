import { amGM, isGMOnline } from "../../../play/people.ts";
import type { Effect } from "../../../rules/log/index.ts";
import { contestWinner, type ContestMove, type ContestState } from "../../../rules/pool/contest.ts";
import { countHits, narrator } from "../../../rules/pool/dice.ts";
import type { Side } from "../../../rules/pool/hand.ts";
import { COUNTERS } from "../../../rules/pool/model.ts";
import type { Ruleset } from "../../../rules/pool/options.ts";
import type { RollState } from "../../../rules/pool/roll.ts";
import { taskResult, type TaskResult, type Terms } from "../../../rules/pool/task.ts";
import { dotted } from "../../../story/strings.ts";
import { signed } from "../../../ui/i18n.ts";
import { t, tierName, tn } from "../data/strings.ts";

/** A roll whose dice have fallen, whether it stands on a log or was hidden. */
export interface Rolled extends Side {
  options: Ruleset;
  intent: string;
  terms: Terms;
  faces: number[];
  waived: boolean;
}

export const rolledIn = (state: RollState): Rolled | null =>
  state.status === "rolled" && state.terms ? { ...state, terms: state.terms } : null;

export const resultOf = ({ faces, terms, options }: Rolled): TaskResult => taskResult(faces, terms, options);

/** Who tells how it went. */
export function tellerOf(rolled: Rolled): "gm" | "player" {
  const { narration } = resultOf(rolled);
  return narration && !rolled.waived ? narrator(narration) : "gm";
}

/** While the GM keeps narration rights unannounced, players read only "success" or "failure". */
export const isNarrationShown = ({ options }: Rolled): boolean => !options.quietNarration || amGM();

/** `inFull` is false for text that is stored, which every player can read. */
export function resultName(rolled: Rolled, inFull = !rolled.options.quietNarration): string {
  const { narration, success } = resultOf(rolled);
  const plain = success ? "success" : "failure";
  return t(`pool.result.${inFull && narration ? narration : plain}`);
}

export const describeTerms = ({ difficulty, tier, allowLower, horde }: Terms): string =>
  dotted(
    t("pool.terms.against", { difficulty }),
    tier > 0 && t("pool.terms.atTier", { tier: tierName(tier) }),
    tier > 0 && allowLower && t("pool.terms.lowerAllowed"),
    horde && t("pool.terms.horde"),
  );

export const summarize = (rolled: Rolled): string =>
  dotted(
    rolled.hand.actor.name,
    tn("pool.hits", resultOf(rolled).hits),
    describeTerms(rolled.terms),
    resultName(rolled),
  );

export function rollStatus({ status, terms }: RollState): string {
  if (status === "backedOut" || status === "calledOff") return t(`pool.status.${status}`);
  return terms ? describeTerms(terms) : t("pool.status.declared");
}

/** What the effects did to these sides' pools and flags. */
export function describePayment(effects: readonly Effect[], sides: readonly Side[]): string {
  const actors = sides.flatMap(({ hand, helpers }) => [hand.actor, ...helpers]);
  const lines = effects.map((effect) => {
    if (effect.kind !== "add") return null;
    const name = actors.find(({ id }) => id === effect.actor)?.name ?? "";
    if (effect.counter === COUNTERS.dice) return t("pool.result.pool", { name, by: signed(effect.by) });
    const flag = sides.find(({ hand }) => hand.actor.id === effect.actor)?.hand.flag;
    return t("pool.result.mark", { name: flag?.name ?? "" });
  });
  return dotted(...lines) || t("pool.result.unchanged");
}

export function contestResult(state: ContestState): string {
  const winner = contestWinner(state);
  return winner === null ? t("pool.contest.tie") : t("pool.contest.won", { name: state.sides[winner].hand.actor.name });
}

export const contestScore = ({ faces, options }: ContestState): string =>
  faces.map((side) => countHits(side, options.version)).join(" : ");

/** Null for the moves that only change the newest card. */
export function describeContestMove(
  move: ContestMove | null,
  before: ContestState,
  after: ContestState,
): string | null {
  const { name } = toMove(before);
  switch (move?.type) {
    case undefined:
      return t("pool.contest.name");
    case "accept":
    case "stand":
    case "restate":
      return t(`pool.contest.did.${move.type}`, { name });
    case "raise":
      return `${name}: +${tn("pool.dice", move.dice)}`;
    case "roll":
      return dotted(contestScore(after), contestResult(after));
    case "callOff":
      return t("pool.status.calledOff");
    case "lend":
    case "recall":
    case "allowFact":
      return null;
  }
}

export const contestTitle = ({ sides }: ContestState): string =>
  t("pool.contest.title", { first: sides[0].hand.actor.name, second: sides[1].hand.actor.name });

export const toMove = ({ sides, turn }: ContestState) => sides[turn].hand.actor;

/** With no GM online, the player sets the terms. */
export const waitingLine = ({ terms, hand }: RollState): string =>
  !terms && isGMOnline() ? t("pool.wait.gm") : t("pool.wait.player", { name: hand.actor.name });
