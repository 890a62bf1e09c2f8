import { actorById } from "../../../foundry/documents.ts";
import { defineLog } from "../../../foundry/log/define-log.ts";
import type { LogCard } from "../../../foundry/log/log-card.ts";
import type { Log } from "../../../foundry/log/log.ts";
import {
  type ContestMove,
  contestProcedure,
  type ContestState,
  type RollMove,
  rollProcedure,
  type RollState,
} from "../../../rules/pool/index.ts";
import { dotted, explain } from "../data/strings.ts";
import { contestTitle, describeContestMove, rolledIn, rollStatus, summarize, toMove } from "./roll-text.ts";

export type RollLog = Log<RollMove, RollState>;
export type ContestLog = Log<ContestMove, ContestState>;

/** What a move's chat message holds. The rest of its card is drawn by the views. */
type Message<Move, State> = Pick<LogCard<Move, State>, "summary" | "speaker">;

export const rollLog = defineLog(rollProcedure, { explain });
export const contestLog = defineLog(contestProcedure, { explain });

/** The other moves only change the newest card, so that one roll does not fill the chat. */
const ANNOUNCED = [undefined, "terms", "roll", "backOut", "callOff"];

export const rollMessage: Message<RollMove, RollState> = {
  summary(_log, { move, after }) {
    if (!ANNOUNCED.includes(move?.type)) return null;
    const rolled = rolledIn(after);
    if (rolled) return summarize(rolled);
    return dotted(after.hand.actor.name, after.intent, rollStatus(after), after.terms?.stakes);
  },
  speaker: ({ state }, { move }) => (move?.type === "terms" ? undefined : actorById(state.hand.actor.id)),
};

export const contestMessage: Message<ContestMove, ContestState> = {
  summary(_log, { move, before, after }) {
    const line = describeContestMove(move, before, after);
    return line && dotted(contestTitle(after), line, after.stakes);
  },
  speaker: (_log, { move, before }) =>
    move?.type === "callOff" ? undefined : actorById((move ? toMove(before) : before.sides[0].hand.actor).id),
};
