import { openSheet, refOf } from "../../../play/actors.ts";
import { amGM, isGMOnline } from "../../../play/people.ts";
import { maySeeSheet, playerOf } from "../../../play/players.ts";
import { minutesPlayed } from "../../../rules/pool/sessions.ts";
import { castStates, characterButtons } from "../../../story/gm/party.ts";
import type { CastMember } from "../../../story/model.ts";
import { dotted } from "../../../story/strings.ts";
import { button, cluster, notice, pips, section, smallButton, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { unsettledList } from "../cards/hidden.ts";
import { openRollWindow } from "../cards/window.ts";
import { activeFlags, isCreated, isRetired, poolOf, totalOf } from "../data/character.ts";
import { options } from "../data/options.ts";
import { playerCharacters, plays } from "../data/players.ts";
import { t, tn } from "../data/strings.ts";
import { askFlaw, askOffer } from "../dialogs/flaws.ts";
import { askGift, askGrant } from "../dialogs/grants.ts";
import { askRefresh } from "../dialogs/refresh.ts";
import { contestLog, rollLog, tableLog } from "../play/logs.ts";
import { openRolls, type OpenRoll } from "../play/open-rolls.ts";
import { toMove, waitingLine } from "../play/roll-text.ts";
import { currentSession, endSession, isInSession, startSession, suggested, type Grant } from "../play/sessions.ts";

/** The cast, and the table's buttons under it. */

const MOST_PIPS = 12;

/** Gold diamonds, so that fan mail is never taken for pool dice. */
export function fanMailPips(actor: GameActor): Content {
  const held = totalOf(actor, "fanMail");
  const shown = Math.min(held, MOST_PIPS);
  return shown > 0 && pips({ value: shown, max: shown, shape: "token", label: `${t("pool.fanMail.name")}: ${held}` });
}

function memberButtons(actor: GameActor): Content {
  const { fanMail, flaws } = options.get();
  const id = refOf(actor);
  if (!plays(id)) {
    const mayTempt = flaws && isCreated(actor) && !isRetired(actor);
    return mayTempt && smallButton(`offer-${id}`, t("pool.offer.make"), () => askOffer(actor));
  }
  const hasMail = fanMail && totalOf(actor, "fanMail") > 0;
  return [
    !amGM() && !isCreated(actor) && smallButton(`finish-${id}`, t("pool.creation.waits"), () => openSheet(actor)),
    hasMail && smallButton(`gift-${id}`, t("pool.fanMail.giveShort"), () => askGift(actor)),
  ];
}

/** Flags and states are there for the others to play on. The numbers are no more public than the sheet. */
export function castDetails(actor: GameActor): Partial<CastMember> {
  const { fanMail, advancement } = options.get();
  const mail = totalOf(actor, "fanMail");
  const isOpen = maySeeSheet(actor);
  const numbers = dotted(
    tn("pool.dice", poolOf(actor)),
    advancement && t("pool.experience.change", { by: totalOf(actor, "experience") }),
  );
  if (!isOpen && !playerOf(actor)) return {};
  return {
    note: isRetired(actor) ? t("pool.retire.done") : isOpen ? numbers : undefined,
    tokens: isOpen && fanMail && mail > 0 ? { count: mail, label: `${t("pool.fanMail.name")}: ${mail}` } : undefined,
    aspects: activeFlags(actor).map(({ name, bond }) => (bond ? `♥ ${name}` : name)),
    states: castStates(actor),
    extra: [cluster(memberButtons(actor)), unsettledList(actor)],
  };
}

function openRollButton(roll: OpenRoll): Content {
  const task = roll.kind === "roll" && rollLog.get(roll.id);
  const contest = roll.kind === "contest" && contestLog.get(roll.id);
  const hint = dotted(
    task && waitingLine(task.state),
    contest && t("pool.wait.player", { name: toMove(contest.state).name }),
  );
  return button({ key: `pending-${roll.id}`, label: roll.title, hint, style: "wide", run: () => openRollWindow(roll) });
}

function grantButton(grant: Grant, suffix: string): Content {
  const { amount } = suggested(grant);
  const hint = amount > 0 ? t("pool.table.suggested", { amount }) : "";
  return button({
    key: `grant-${grant}${suffix}`,
    label: t(`pool.${grant}.grant`),
    hint,
    style: "wide",
    run: () => askGrant(grant),
  });
}

export function grantButtons(suffix = ""): Content {
  const { advancement, fanMail } = options.get();
  return (
    amGM() &&
    playerCharacters().length > 0 && [
      advancement && grantButton("experience", suffix),
      fanMail && grantButton("fanMail", suffix),
    ]
  );
}

/** What the story gives back to the pools of these characters. */
export const sceneButtons = (actors: readonly GameActor[]): Content => [
  smallButton("refresh", t("pool.refresh.name"), () => askRefresh(actors)),
  options.get().flaws && smallButton("flaw", t("pool.flaw.take"), () => askFlaw(actors)),
];

/** A GM ends a session and begins the next in the composer. These are for the first one, and for a table with no GM. */
function sessionButton(): Content {
  const isMine = !isGMOnline() || (amGM() && !currentSession());
  if (!isMine) return null;
  return isInSession()
    ? smallButton("session-end", t("pool.session.end"), endSession)
    : smallButton("session-start", t("pool.session.start"), startSession);
}

function sessionClock(): Content {
  const session = currentSession();
  const minutes = session ? minutesPlayed(session, Date.now()) : 0;
  const line = dotted(
    !isInSession() && t("pool.session.between"),
    session && t("pool.session.running", { number: session.number }),
    session && t("pool.session.length", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
  );
  const startOrEnd = sessionButton();
  return [text(line, "muted"), startOrEnd && cluster(startOrEnd)];
}

export function tools(): Content {
  const problem = tableLog.whyUnreadable();
  if (problem) return section(notice(problem, "warning"));
  const mine = playerCharacters().filter(({ isOwner }) => isOwner);
  return section(
    openRolls().map(openRollButton),
    sessionClock(),
    grantButtons(),
    mine.length > 0 && cluster(sceneButtons(mine)),
    characterButtons("pool"),
  );
}
