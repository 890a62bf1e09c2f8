import { actorByRef } from "../../../play/actors.ts";
import { NAME_LIMIT } from "../../../rules/common/margins.ts";
import { StepIndex } from "../../../rules/log/index.ts";
import { SIDES } from "../../../rules/pool/dice.ts";
import type { TableMove, TableState } from "../../../rules/pool/index.ts";
import type { Account, Words } from "../../../story/gm/contract.ts";
import { addName } from "../../../story/margins.ts";
import { textDraft } from "../../../ui/drafts.ts";
import { textInput } from "../../../ui/fields.ts";
import { liveContest } from "../cards/contest.ts";
import { liveRoll } from "../cards/roll.ts";
import { dotted, t, tn } from "../data/strings.ts";
import { shownDice } from "../parts/basics.ts";
import { offerButtons } from "../parts/offers.ts";
import { contestTitle } from "../play/contest-names.ts";
import { evening, type Told } from "../play/evening.ts";
import { rolledOf } from "../play/hidden-rolls.ts";
import { contestLog, rollLog } from "../play/logs.ts";
import { table } from "../play/table-log.ts";
import { describeStep } from "../play/table-text.ts";
import * as told from "../play/roll-text.ts";

/** How the game's results read in the story. */

/** A «yes, and» may add a fact or a person to the world. */
function factWords(): Pick<Words, "fields" | "onTold"> {
  const fact = textDraft("pool.fact");
  return {
    fields: () => textInput({ ...fact, key: "fact", label: t("pool.story.fact"), maxLength: NAME_LIMIT }),
    onTold: async () =>
      fact.value.trim() && (await addName(evening.id, fact.value, evening.state.scenes || undefined)) && fact.clear(),
  };
}

function rolledAccount(rolled: told.Rolled): Account {
  const { hits, narration, kills } = told.resultOf(rolled);
  const from = rolled.options.quietNarration ? "gm" : told.tellerOf(rolled);
  return {
    kind: "roll",
    intent: dotted(rolled.intent, told.resultName(rolled)),
    dice: { sides: SIDES, faces: shownDice(rolled.faces, rolled.options) },
    mechanics: [
      tn("pool.hits", hits),
      told.describeTerms(rolled.terms),
      kills === null ? "" : t("pool.result.kills", { kills }),
    ],
    words: {
      from,
      prompt: dotted(told.resultName(rolled, true), t(narration ? `pool.how.${narration}` : "pool.story.tell")),
      ...(narration === "yesAnd" && factWords()),
    },
  };
}

function rollAccount(id: string): Account | undefined {
  const log = rollLog.get(id);
  if (!log) return undefined;
  const rolled = told.rolledIn(log.state);
  const account = rolled
    ? rolledAccount(rolled)
    : { kind: "roll" as const, intent: dotted(log.state.intent, told.rollStatus(log.state)) };
  return { ...account, extra: liveRoll(log), isPending: !log.closed };
}

function contestAccount(id: string): Account | undefined {
  const log = contestLog.get(id);
  if (!log) return undefined;
  const { state } = log;
  const isRolled = state.status === "rolled";
  const ending = isRolled
    ? dotted(told.contestScore(state), told.contestResult(state))
    : log.closed && t("pool.status.calledOff");
  return {
    kind: "event",
    text: dotted(contestTitle(state), ending),
    details: [state.stakes],
    extra: liveContest(log),
    isPending: !log.closed,
    words: isRolled ? { from: "gm", prompt: dotted(told.contestResult(state), t("pool.story.tell")) } : undefined,
  };
}

const stepsById = new StepIndex<TableMove, TableState>(({ id }) => [id]);

function tableAccount(id: string): Account | undefined {
  const log = table();
  const step = log && stepsById.of(log.steps).last(id);
  if (!step?.move) return undefined;
  const [claim] = step.move.type === "act" ? step.move.deeds : [];
  if (claim?.deed.type === "retire") {
    const name = actorByRef(claim.actor.id)?.name ?? claim.actor.name;
    return {
      kind: "occasion",
      emblem: "laurel-crown",
      title: t("pool.story.retires", { name }),
      subtitle: claim.deed.farewell,
      told: claim.deed.farewell,
    };
  }
  const offer = log?.state.offers.find((each) => each.id === id);
  return { kind: "event", text: describeStep(step) ?? "", extra: offer && offerButtons(offer) };
}

export function describe(data: Told): Account | undefined {
  if (data.is === "revealed") return rolledAccount(rolledOf(data.hidden));
  if (data.is === "table") return tableAccount(data.step);
  return data.is === "roll" ? rollAccount(data.log) : contestAccount(data.log);
}
