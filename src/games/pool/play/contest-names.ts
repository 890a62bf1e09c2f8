import type { ContestState } from "../../../rules/pool/contest.ts";
import { t } from "../data/strings.ts";

export const contestTitle = ({ sides }: ContestState): string =>
  t("pool.contest.title", { first: sides[0].hand.actor.name, second: sides[1].hand.actor.name });

export const toMove = ({ sides, turn }: ContestState) => sides[turn].hand.actor;
