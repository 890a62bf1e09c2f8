import * as v from "valibot";
import { actorByRef } from "../../../play/actors.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import { askDraft } from "../../../play/words.ts";
import { NAME_LIMIT } from "../../../rules/common/table-notes.ts";
import { StepIndex } from "../../../rules/log/index.ts";
import { SIDES } from "../../../rules/pool/dice.ts";
import type { TableMove, TableState } from "../../../rules/pool/index.ts";
import type { ResultPost, WordsWanted } from "../../../story/gm/contract.ts";
import { partsOf } from "../../../story/gm/parts.ts";
import { recentMoves } from "../../../story/gm/outline.ts";
import { addName, isNameAdded } from "../../../story/table-notes.ts";
import { dotted } from "../../../story/strings.ts";
import { textInput } from "../../../ui/fields.ts";
import { liveContest } from "../cards/contest.ts";
import { liveRoll } from "../cards/roll.ts";
import { offerButtons } from "../cards/table.ts";
import { t, tn } from "../data/strings.ts";
import { shownDice } from "../parts/basics.ts";
import { rolledOf } from "../play/hidden-rolls.ts";
import { contestLog, evening, rollLog, table, type ContestLog, type RollLog, type StoryResult } from "../play/logs.ts";
import {
  contestResult,
  contestScore,
  contestTitle,
  describeTerms,
  resultName,
  resultOf,
  rolledIn,
  rollStatus,
  tellerOf,
  type Rolled,
} from "../play/roll-text.ts";
import { describeStep } from "../play/table-text.ts";

/** How the game's results read in the story. */

/** What the post that tells a "yes, and" may add to the world. */
const factSchema = v.object({
  fact: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(NAME_LIMIT)),
  volume: v.string(),
  scene: v.optional(v.number()),
});

const FACT_FIELD: Pick<WordsWanted, "fields" | "adds"> = {
  fields: (askId) =>
    textInput({ ...askDraft(askId, "fact"), key: "fact", label: t("pool.story.fact"), maxLength: NAME_LIMIT }),
  adds(askId) {
    const fact = askDraft(askId, "fact").value.trim();
    const where = { volume: partsOf(evening).at(-1)?.id, scene: evening.state.scenes || undefined };
    return fact ? { data: { fact, ...where } } : {};
  },
};

/** Adds those facts to the people and places. */
export function factFollowUps(): FollowUp[] {
  return recentMoves(evening, "post").flatMap(({ answers, data }) => {
    if (!answers || !v.is(factSchema, data) || isNameAdded(answers)) return [];
    const run = () => addName(data.volume, data.fact, data.scene, answers);
    return { key: `fact-${answers}`, restsOn: evening.log, run };
  });
}

function rolledPost(rolled: Rolled): ResultPost {
  const { hits, narration, kills } = resultOf(rolled);
  const from = rolled.options.quietNarration ? "gm" : tellerOf(rolled);
  return {
    kind: "roll",
    intent: dotted(rolled.intent, resultName(rolled)),
    dice: { sides: SIDES, faces: shownDice(rolled.faces, rolled.options) },
    mechanics: [
      tn("pool.hits", hits),
      describeTerms(rolled.terms),
      kills === null ? "" : t("pool.result.kills", { kills }),
    ],
    words: {
      from,
      prompt: dotted(resultName(rolled, true), t(narration ? `pool.how.${narration}` : "pool.story.tell")),
      ...(narration === "yesAnd" && FACT_FIELD),
    },
  };
}

function rollPost(log: RollLog): ResultPost {
  const rolled = rolledIn(log.state);
  const post = rolled
    ? rolledPost(rolled)
    : { kind: "roll" as const, intent: dotted(log.state.intent, rollStatus(log.state)) };
  return { ...post, controls: () => liveRoll(log), isPending: !log.closed };
}

function contestPost(log: ContestLog): ResultPost {
  const { state } = log;
  const isRolled = state.status === "rolled";
  const ending = isRolled
    ? dotted(contestScore(state), contestResult(state))
    : log.closed && t("pool.status.calledOff");
  return {
    kind: "event",
    text: dotted(contestTitle(state), ending),
    details: [state.stakes],
    controls: () => liveContest(log),
    isPending: !log.closed,
    words: isRolled ? { from: "gm", prompt: dotted(contestResult(state), t("pool.story.tell")) } : undefined,
  };
}

const stepsById = new StepIndex<TableMove, TableState>(({ id }) => [id]);

function tablePost(id: string): ResultPost | undefined {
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
  return { kind: "event", text: describeStep(step) ?? "", controls: () => offer && offerButtons(offer) };
}

export function describe(data: StoryResult): ResultPost | undefined {
  if (data.is === "revealed") return rolledPost(rolledOf(data.hidden));
  if (data.is === "table") return tablePost(data.step);
  if (data.is === "roll") {
    const log = rollLog.get(data.log);
    return log ? rollPost(log) : data.opening && { kind: "roll", intent: data.opening.intent, isPending: true };
  }
  const log = contestLog.get(data.log);
  return log ? contestPost(log) : data.opening && { kind: "event", text: data.opening.stakes, isPending: true };
}
