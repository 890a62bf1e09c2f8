import { actorById } from "../../../foundry/documents.ts";
import { defineLog } from "../../../foundry/log/define-log.ts";
import { type Content, header, row, section, text, verdict } from "../../../foundry/view/parts.ts";
import {
  type ContestMove,
  contestProcedure,
  type ContestState,
  contestWinner,
  countHits,
} from "../../../rules/pool/index.ts";
import { listPending } from "../commitments.ts";
import { diceBySource } from "../parts.ts";
import { plays } from "../players.ts";
import { describePayment } from "../roll/result.ts";
import { dotted, explain, t, tn } from "../strings.ts";
import { CORNERS, liveContest } from "./card.ts";

const titleOf = ({ sides }: ContestState) =>
  t("pool.contest.title", { first: sides[0].hand.actor.name, second: sides[1].hand.actor.name });

const toMove = ({ sides, turn }: ContestState) => sides[turn].hand.actor;

function resultName(state: ContestState): string {
  const winner = contestWinner(state);
  return winner === null ? t("pool.contest.tie") : t("pool.contest.won", { name: state.sides[winner].hand.actor.name });
}

/** Null for the moves that only change the newest card. */
function describe(move: ContestMove | null, before: ContestState, after: ContestState): string | null {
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
      return dotted(after.faces.map(countHits).join(" : "), resultName(after));
    case "callOff":
      return t("pool.status.calledOff");
    default:
      return null;
  }
}

function record(state: ContestState, aside: string): Content {
  const { sides, faces, options, status } = state;
  return [
    header({
      title: titleOf(state),
      aside: status === "rolled" ? t("pool.contest.name") : aside,
      subtitle: state.stakes,
    }),
    status === "rolled" && [
      CORNERS.map((corner) =>
        section(
          row({
            label: sides[corner].hand.actor.name,
            aside: text(tn("pool.hits", countHits(faces[corner])), "strong"),
          }),
          diceBySource(sides[corner], options, 0, faces[corner]),
        ),
      ),
      section(
        verdict(resultName(state), contestWinner(state) === null ? "mixed" : "good"),
        text(dotted(t("pool.teller.gm"), state.settlesFact && t("pool.contest.fact"))),
        text(describePayment(contestProcedure.effects(state), sides), "muted"),
      ),
    ],
  ];
}

export const contestLog = defineLog(contestProcedure, {
  explain,
  card: {
    summary(_log, { move, before, after }) {
      const line = describe(move, before, after);
      return line && dotted(titleOf(after), line, after.stakes);
    },
    speaker: (_log, { move, before }) =>
      move?.type === "callOff" ? undefined : actorById((move ? toMove(before) : before.sides[0].hand.actor).id),
    record: (_log, { move, before, after }) => record(after, describe(move, before, after) ?? ""),
    live: liveContest,
  },
});

function present(id: string): Content {
  const log = contestLog.get(id);
  return log && [record(log.state, log.closed ? t("pool.status.calledOff") : ""), liveContest(log)];
}

listPending(() =>
  contestLog
    .all()
    .filter(({ closed }) => !closed)
    .map(({ id, state }) => ({
      id,
      title: titleOf(state),
      sides: state.sides,
      waiting: t("pool.wait.player", { name: toMove(state).name }),
      waitsForMe: plays(toMove(state).id),
      present: () => present(id),
    })),
);
