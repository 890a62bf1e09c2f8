import { actorByRef, refOf } from "../../../play/actors.ts";
import { amGM, isGMOnline } from "../../../play/people.ts";
import { publicRollHint, throwDice } from "../../../play/rolls.ts";
import { throwOf } from "../../../rules/pool/commitments.ts";
import { CORNERS, isAgreed, otherCorner, type Corner } from "../../../rules/pool/contest.ts";
import { contestChances, countDice, stakeLimit, type ContestMove, type Side } from "../../../rules/pool/index.ts";
import { dotted } from "../../../story/strings.ts";
import { ask, askText } from "../../../ui/dialogs.ts";
import { sendDrafts, textDraft } from "../../../ui/drafts.ts";
import { check } from "../../../ui/fields.ts";
import { button, cluster, notice, row, section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { poolOf } from "../data/character.ts";
import { owns, plays } from "../data/players.ts";
import { chance, t, titled, tn } from "../data/strings.ts";
import { diceBySource } from "../parts/basics.ts";
import { handFields, handOf, picksOf } from "../parts/hand-fields.ts";
import { loanButtons, shortfallNotice } from "../parts/loans.ts";
import type { ContestLog } from "../play/logs.ts";
import { available, hasDeletedRoller, whyPromised } from "../play/open-rolls.ts";
import { poolDice } from "../play/rolling.ts";

/** Larger raises are made over several turns. */
const MOST_RAISE_BUTTONS = 10;

const sidesNow = ({ id, state }: ContestLog): [Side, Side] => [
  available(id, state.sides[0], state.options),
  available(id, state.sides[1], state.options),
];

function winChance(log: ContestLog, corner: Corner, more = 0): string {
  const { options } = log.state;
  const sides = sidesNow(log);
  const [ours, theirs] = [countDice(sides[corner], options), countDice(sides[otherCorner(corner)], options)];
  return t("pool.contest.win", {
    chance: chance(contestChances(ours + more, theirs, options.explode, options.version).win),
  });
}

async function throwBoth(log: ContestLog): Promise<boolean> {
  const { options, turn } = log.state;
  const [first, second] = sidesNow(log);
  const throwFor = (side: Side) =>
    throwDice(poolDice(countDice(side, options), options), {
      kind: "pool.contest",
      actor: actorByRef(side.hand.actor.id),
      isPublic: true,
    });
  const one = await throwFor(first);
  const other = one && (await throwFor(second));
  if (!one || !other) return false;
  const move: ContestMove = {
    type: "roll",
    corner: turn,
    throws: [throwOf(first, one.faces), throwOf(second, other.faces)],
  };
  return log.play(move, { rolls: [one, other] });
}

async function accept(log: ContestLog, actor: GameActor): Promise<void> {
  const { options, stakes } = log.state;
  // Pool dice are added by turns, not here.
  const hand = () => ({ ...handOf(actor, options), staked: 0 });
  const agreed = await ask<true>({
    id: `pool-accept-${log.id}`,
    title: titled(t("pool.contest.name"), actor),
    present: (answer) => [
      section(text(stakes, "narration")),
      handFields(actor, options),
      section(
        diceBySource({ hand: hand(), helpers: [] }, options, 0),
        button({ key: "confirm", label: t("pool.contest.accept"), style: "primary", run: () => answer(true) }),
      ),
    ],
  });
  if (agreed && (await log.play({ type: "accept", hand: hand(), pool: poolOf(actor) }))) picksOf(actor).clear();
}

function turnControls(log: ContestLog, actor: GameActor): Content {
  const { status, turn: corner, sides, options, stakes } = log.state;
  const style = plays(refOf(actor)) ? "primary" : "wide";
  const restate = async () => {
    // In the log's own draft, so that the words are offered back if the contest ends before they are sent.
    const draft = textDraft(log.narration.name, stakes);
    const worded = await askText(t("pool.contest.name"), t("pool.contest.stakes"), t("pool.contest.restate"), {
      draft,
    });
    if (worded) await sendDrafts(draft.name, () => log.play({ type: "restate", corner, stakes: worded }));
  };
  const bargain = button({ key: "restate", label: t("pool.contest.restate"), style: "quiet", run: restate });
  if (status === "offered") {
    return [button({ key: "accept", label: t("pool.contest.accept"), style, run: () => accept(log, actor) }), bargain];
  }

  const { hand } = sides[corner];
  const pool = poolOf(actor);
  const room = Math.min(stakeLimit(hand, pool, options) - hand.staked, MOST_RAISE_BUTTONS);
  const raises = Array.from({ length: Math.max(1, room) }, (_, index) => {
    const move: ContestMove = { type: "raise", corner, dice: index + 1, pool };
    return button({
      key: `raise-${move.dice}`,
      label: `+${tn("pool.dice", move.dice)}`,
      hint: winChance(log, corner, move.dice),
      disabled: log.whyNot(move) ?? whyPromised(refOf(actor), log.id),
      run: () => log.play(move),
    });
  });
  const helpers = sidesNow(log)[corner].helpers.map(({ id }) => id);
  return [
    text(t("pool.contest.raiseHint", { pool }), "muted"),
    cluster(raises),
    isAgreed(log.state, helpers)
      ? button({ key: "roll", label: t("pool.contest.roll"), hint: publicRollHint(), style, run: () => throwBoth(log) })
      : button({ key: "stand", label: t("pool.contest.stand"), style, run: () => log.play({ type: "stand", corner }) }),
    bargain,
  ];
}

function sideSection(log: ContestLog, corner: Corner): Content {
  const { sides, options, status, turn, agreedTo } = log.state;
  const [side, now] = [sides[corner], sidesNow(log)[corner]];
  const actor = actorByRef(side.hand.actor.id);
  const isChosen = status === "open" || corner === 0;
  const mood =
    corner === turn
      ? t(plays(side.hand.actor.id) ? "pool.wait.you" : "pool.wait.them")
      : agreedTo && t("pool.contest.ready");
  return section(
    row({ label: side.hand.actor.name, current: corner === turn, aside: text(mood ?? "", "muted") }),
    isChosen && [
      diceBySource(now, options, 0),
      shortfallNotice(log.id, side, options),
      text(dotted(tn("pool.dice", countDice(now, options)), status === "open" && winChance(log, corner))),
    ],
    corner === turn && actor?.isOwner && turnControls(log, actor),
    loanButtons({
      logId: log.id,
      sides,
      side,
      whyNot: (helper, pool) => log.whyNot({ type: "lend", corner, helper, pool }),
      lend: (helper, pool) => log.play({ type: "lend", corner, helper, pool }),
      recall: (helper) => log.play({ type: "recall", helper }),
    }),
  );
}

/** The contest as it stands, with this user's controls. */
export function liveContest(log: ContestLog): Content {
  if (log.closed) return null;
  const { sides, settlesFact } = log.state;
  const callOff = button({
    key: "callOff",
    label: t("pool.contest.callOff"),
    style: "quiet",
    run: () => log.play({ type: "callOff" }),
  });
  if (hasDeletedRoller(sides)) {
    const name = sides.find(({ hand }) => !actorByRef(hand.actor.id))?.hand.actor.name ?? "";
    return section(notice(t("pool.actorGone", { name }), "warning"), callOff);
  }
  const isParty = sides.some(({ hand }) => owns(hand.actor.id));
  const onChange = (allowed: boolean) => log.play({ type: "allowFact", allowed });
  return [
    CORNERS.map((corner) => sideSection(log, corner)),
    section(
      amGM() || (isParty && !isGMOnline())
        ? check({ key: "fact", label: t("pool.contest.fact"), value: settlesFact, onChange })
        : settlesFact && text(t("pool.contest.fact"), "muted"),
      isParty && callOff,
    ),
  ];
}
