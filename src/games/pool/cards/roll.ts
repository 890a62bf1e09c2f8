import pLimit from "p-limit";
import { actorByRef, refOf } from "../../../play/actors.ts";
import { mayGainState } from "../../../play/ledger/items.ts";
import type { LogCard } from "../../../play/log/log-card.ts";
import { amGM } from "../../../play/people.ts";
import { publicRollHint, throwDice } from "../../../play/rolls.ts";
import { stateTag } from "../../../play/sheets/item-parts.ts";
import { throwOf } from "../../../rules/pool/commitments.ts";
import { checkSide } from "../../../rules/pool/hand.ts";
import { countDice, successChance, type RollMove, type RollState, type Terms } from "../../../rules/pool/index.ts";
import { servingTier } from "../../../rules/pool/task.ts";
import { dotted, t as story } from "../../../story/strings.ts";
import { sendDrafts, textDraft } from "../../../ui/drafts.ts";
import { textArea } from "../../../ui/fields.ts";
import { refuse } from "../../../ui/notify.ts";
import { button, cluster, details, header, notice, row, section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { poolOf } from "../data/character.ts";
import { judges, owns, plays } from "../data/players.ts";
import { chance, explain, starred, t, tn } from "../data/strings.ts";
import { diceBySource } from "../parts/basics.ts";
import { giveStateButton } from "../parts/give-state.ts";
import { stakeField } from "../parts/hand-fields.ts";
import { loanButtons, shortfallNotice } from "../parts/loans.ts";
import { mayWaive, resultParts, waiveButton } from "../parts/result.ts";
import { termsDraft, termsFields } from "../parts/terms-fields.ts";
import type { RollLog } from "../play/logs.ts";
import { available, facesOnTheirWay } from "../play/open-rolls.ts";
import { rolledIn, rollStatus, summarize, waitingLine, type Rolled } from "../play/roll-text.ts";
import { poolDice } from "../play/rolling.ts";

export function rollRecord(state: RollState): Content {
  const rolled = rolledIn(state);
  if (rolled) return resultParts(rolled);
  const stakes = state.status === "open" && state.terms?.stakes;
  return [
    header({ title: state.hand.actor.name, aside: rollStatus(state), subtitle: state.intent }),
    stakes && section(text(t("pool.terms.cost", { stakes }))),
  ];
}

async function rollDeclared(log: RollLog): Promise<boolean> {
  const { options, terms } = log.state;
  const side = available(log.id, log.state, options);
  const refusal = checkSide(side, side.hand.staked, options, servingTier(terms));
  if (refusal) return refuse(explain(refusal));
  const roll = await throwDice(poolDice(countDice(side, options, servingTier(terms)), options), {
    kind: "pool.roll",
    actor: actorByRef(side.hand.actor.id),
    isPublic: true,
  });
  return roll !== null && log.play({ type: "roll", ...throwOf(side, roll.faces) }, { rolls: [roll] });
}

function odds({ id, state }: RollLog, terms: Terms): string {
  const dice = countDice(available(id, state, state.options), state.options, servingTier(terms));
  return t("pool.chance", {
    chance: chance(successChance(dice, terms.difficulty, state.options.explode, state.options.version)),
  });
}

function termsForm(log: RollLog): Content {
  const { options, terms: stated, proposed } = log.state;
  const terms = termsDraft(log.id, options, stated ?? proposed);
  // In the log's own draft, so that the words are offered back if the roll ends before they are sent.
  const stakes = textDraft(log.narration.name, terms.value.stakes);
  const move = (): RollMove => ({ type: "terms", terms: { ...terms.value, stakes: stakes.value } });
  const form = [
    termsFields(terms, options),
    options.stakesFirst && textArea({ ...stakes, key: "stakes", label: t("pool.terms.stakes"), maxLength: 1000 }),
    button({
      key: "set-terms",
      label: t("pool.terms.set"),
      hint: odds(log, terms.value),
      style: stated ? "wide" : "primary",
      disabled: log.whyNot(move()),
      async run() {
        if (await sendDrafts(stakes.name, () => log.play(move()))) terms.clear();
      },
    }),
  ];
  return section(stated ? details("change-terms", t("pool.terms.change"), form) : form);
}

/** A player sets their own terms only while no GM is online, and one may come as they write. */
const unsentStakes = ({ narration }: RollLog): Content =>
  narration.value.trim() &&
  section(textArea({ key: "unsent", label: story("story.stranded.title"), value: narration.value }));

const inTurn = pLimit(1);

/**
 * The log with this tab's own earlier presses in it, which the view may not show yet. If the GM has changed the terms
 * meanwhile it is the log as it was drawn, so that the move is refused and the player sees the new terms first.
 */
function caughtUp(log: RollLog): RollLog {
  const now = log.latest() ?? log;
  return now.steps.slice(log.steps.length).some(({ move }) => move?.type === "terms") ? log : now;
}

const changeStake = (log: RollLog, actor: GameActor, by: number) =>
  inTurn(() => {
    const now = caughtUp(log);
    return now.play({ type: "stake", staked: Math.max(0, now.state.hand.staked + by), pool: poolOf(actor) });
  });

function beforeDice(log: RollLog): Content {
  const { state } = log;
  const { hand, options, terms } = state;
  const actor = actorByRef(hand.actor.id);
  const leave = (type: "backOut" | "callOff") =>
    button({ key: type, label: t(`pool.roll.${type}`), style: "quiet", run: () => log.play({ type }) });
  if (!actor) return section(notice(t("pool.actorGone", { name: hand.actor.name }), "warning"), leave("callOff"));

  const side = available(log.id, state, options);
  const dice = countDice(side, options, servingTier(terms));
  const mayBackOut = actor.isOwner && !amGM() && !log.whyNot({ type: "backOut" });
  const stake = (staked: number) => changeStake(log, actor, staked - hand.staked);
  return [
    section(
      diceBySource(side, options, servingTier(terms)),
      shortfallNotice(log.id, state, options),
      row({
        label: tn("pool.dice", dice),
        note: terms ? odds(log, terms) : "",
        current: true,
        aside: text(waitingLine(state), "muted"),
      }),
    ),
    judges(refOf(actor)) ? termsForm(log) : unsentStakes(log),
    section(
      loanButtons({
        logId: log.id,
        sides: [state],
        side: state,
        whyNot: (helper, pool) => log.whyNot({ type: "lend", helper, pool }),
        lend: (helper, pool) => log.play({ type: "lend", helper, pool }),
        recall: (helper) => log.play({ type: "recall", helper }),
      }),
      actor.isOwner &&
        terms && [
          stakeField(actor, hand, options, stake, log.id),
          button({
            key: "roll",
            label: tn("pool.roll.throw", dice),
            hint: publicRollHint(),
            style: plays(refOf(actor)) ? "primary" : "wide",
            mayWait: true,
            run: async () => rollDeclared(await inTurn(() => caughtUp(log))),
          }),
        ],
      mayBackOut ? leave("backOut") : judges(refOf(actor)) && leave("callOff"),
    ),
  ];
}

function afterDice(log: RollLog, rolled: Rolled): Content {
  const { given, hand } = log.state;
  const actor = actorByRef(hand.actor.id);
  const parts = [
    ...given.map(({ name, tier, polarity }) => stateTag({ name: starred(name, tier), polarity })),
    owns(hand.actor.id) && mayWaive(rolled) && waiveButton(() => log.play({ type: "waive" })),
    actor &&
      judges(refOf(actor)) &&
      giveStateButton(rolled, (state) => mayGainState(actor, state.name) && log.play({ type: "giveState", state })),
  ];
  return parts.some(Boolean) && section(cluster(parts));
}

/** The roll as it stands, with this user's controls. */
export function liveRoll(log: RollLog): Content {
  const rolled = rolledIn(log.state);
  if (rolled) return afterDice(log, rolled);
  return !log.closed && !facesOnTheirWay(log) && beforeDice(log);
}

/** The other moves only change the newest card, so that one roll does not fill the chat. */
const ANNOUNCED = [undefined, "terms", "roll", "backOut", "callOff"];

export const rollCard: LogCard<RollMove, RollState> = {
  summary(_log, { move, after }) {
    if (!ANNOUNCED.includes(move?.type)) return null;
    const rolled = rolledIn(after);
    if (rolled) return summarize(rolled);
    return dotted(after.hand.actor.name, after.intent, rollStatus(after), after.terms?.stakes);
  },
  speaker: ({ state }, { move }) => (move?.type === "terms" ? undefined : actorByRef(state.hand.actor.id)),
  // A waiver comes after the dice, and changes who their card says will narrate.
  record: ({ state }, { after }) => rollRecord({ ...after, waived: state.waived }),
  live: liveRoll,
};
