import { actorById } from "../../../foundry/documents.ts";
import { defineLog } from "../../../foundry/log/define-log.ts";
import { amGM, isGMOnline } from "../../../foundry/users.ts";
import { type Content, header, section, text } from "../../../foundry/view/parts.ts";
import { rollProcedure, type RollState } from "../../../rules/pool/index.ts";
import { listPending } from "../commitments.ts";
import { plays } from "../players.ts";
import { dotted, explain, t } from "../strings.ts";
import { liveRoll, rolledIn, waitingLine } from "./card.ts";
import { resultParts, summarize } from "./result.ts";
import { describeTerms } from "./terms.ts";

/** The other moves only change the newest card, so that one roll does not fill the chat. */
const ANNOUNCED = [undefined, "terms", "roll", "backOut", "callOff"];

function standing({ status, terms }: RollState): string {
  if (status === "backedOut" || status === "calledOff") return t(`pool.status.${status}`);
  return terms ? describeTerms(terms) : t("pool.status.declared");
}

function record(state: RollState): Content {
  const rolled = rolledIn(state);
  if (rolled) return resultParts(rolled);
  const stakes = state.status === "open" && state.terms?.stakes;
  return [
    header({ title: state.hand.actor.name, aside: standing(state), subtitle: state.intent }),
    stakes && section(text(t("pool.terms.cost", { stakes }))),
  ];
}

export const rollLog = defineLog(rollProcedure, {
  explain,
  card: {
    summary(_log, { move, after }) {
      if (!ANNOUNCED.includes(move?.type)) return null;
      const rolled = rolledIn(after);
      return rolled
        ? summarize(rolled)
        : dotted(after.hand.actor.name, after.intent, standing(after), after.terms?.stakes);
    },
    speaker: ({ state }, { move }) => (move?.type === "terms" ? undefined : actorById(state.hand.actor.id)),
    // A waiver comes after the dice, and changes who their card says will narrate.
    record: ({ state }, { after }) => record({ ...after, waived: state.waived }),
    live: liveRoll,
  },
});

function present(id: string): Content {
  const log = rollLog.get(id);
  return log && [record(log.state), liveRoll(log)];
}

listPending(() =>
  rollLog
    .all()
    .filter(({ closed }) => !closed)
    .map(({ id, state }) => ({
      id,
      title: t("pool.roll.title", { name: state.hand.actor.name }),
      sides: [state],
      waiting: waitingLine(state),
      waitsForMe: !state.terms && isGMOnline() ? amGM() : plays(state.hand.actor.id),
      present: () => present(id),
    })),
);
