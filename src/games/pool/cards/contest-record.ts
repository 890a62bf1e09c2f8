import { actorByRef } from "../../../play/actors.ts";
import type { LogCard } from "../../../play/log/log-card.ts";
import { CORNERS } from "../../../rules/pool/contest.ts";
import {
  contestProcedure,
  contestWinner,
  countHits,
  type ContestMove,
  type ContestState,
} from "../../../rules/pool/index.ts";
import { dotted } from "../../../story/strings.ts";
import { header, row, section, text, verdict, type Content } from "../../../ui/parts.ts";
import { t, tn } from "../data/strings.ts";
import { diceBySource } from "../parts/basics.ts";
import { contestResult, contestTitle, describeContestMove, describePayment, toMove } from "../play/roll-text.ts";
import { liveContest } from "./contest.ts";

/** `lastMove` says what has just been done, while there is no result to show. */
export function contestRecord(state: ContestState, lastMove: string): Content {
  const { sides, faces, options, status, stakes } = state;
  const title = contestTitle(state);
  if (status !== "rolled") return header({ title, aside: lastMove, subtitle: stakes });
  return [
    header({ title, aside: t("pool.contest.name"), subtitle: stakes }),
    CORNERS.map((corner) => {
      const hits = tn("pool.hits", countHits(faces[corner], options.version));
      return section(
        row({ label: sides[corner].hand.actor.name, aside: text(hits, "strong") }),
        diceBySource(sides[corner], options, 0, faces[corner]),
      );
    }),
    section(
      verdict(contestResult(state), contestWinner(state) === null ? "mixed" : "good"),
      text(dotted(t("pool.teller.gm"), state.settlesFact && t("pool.contest.fact"))),
      text(describePayment(contestProcedure.effects(state), sides), "muted"),
    ),
  ];
}

export const contestCard: LogCard<ContestMove, ContestState> = {
  summary(_log, { move, before, after }) {
    const line = describeContestMove(move, before, after);
    return line && dotted(contestTitle(after), line, after.stakes);
  },
  speaker: (_log, { move, before }) =>
    move?.type === "callOff" ? undefined : actorByRef((move ? toMove(before) : before.sides[0].hand.actor).id),
  record: (_log, { move, before, after }) => contestRecord(after, describeContestMove(move, before, after) ?? ""),
  live: liveContest,
};
