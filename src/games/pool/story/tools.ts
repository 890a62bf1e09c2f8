import { openSheet, refOf } from "../../../play/actors.ts";
import { heldStates } from "../../../play/ledger/items.ts";
import { amGM, isGMOnline } from "../../../play/people.ts";
import { maySeeSheet, playerOf } from "../../../play/players.ts";
import { minutesPlayed } from "../../../rules/pool/sessions.ts";
import { isInSession } from "../../../rules/pool/table.ts";
import { characterButtons } from "../../../story/gm/party.ts";
import type { CastMember } from "../../../story/model.ts";
import { button, cluster, notice, pips, section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { heldList } from "../cards/hidden.ts";
import { openPending } from "../cards/pending.ts";
import { activeFlags, isCreated, isRetired, poolOf, totalOf } from "../data/character.ts";
import { options } from "../data/options.ts";
import { playerCharacters, plays } from "../data/players.ts";
import { dotted, t, tn } from "../data/strings.ts";
import { askFlaw, askOffer } from "../dialogs/flaws.ts";
import { askGift, askGrant } from "../dialogs/grants.ts";
import { askRefresh } from "../dialogs/refresh.ts";
import { allPending, type Pending } from "../play/commitments.ts";
import { suggested, type Grant } from "../play/grants.ts";
import { playAtTable, sessionMove, tableProblem, tableState } from "../play/table-log.ts";

/** The cast, and the table's buttons under it. */

const MOST_PIPS = 12;

const small = (key: string, label: string, run: () => unknown) => button({ key, label, style: "small", run });

/** Gold diamonds, so that fan mail is never taken for pool dice. */
export function fanMailPips(actor: GameActor): Content {
  const held = totalOf(actor, "fanMail");
  const shown = Math.min(held, MOST_PIPS);
  return shown > 0 && pips({ value: shown, max: shown, shape: "token", label: `${t("pool.fanMail.name")}: ${held}` });
}

/** Flags and states are there for the others to play on. The numbers are no more public than the sheet. */
export function castDetails(actor: GameActor): Partial<CastMember> {
  const { fanMail, advancement, flaws } = options.get();
  const [isMine, mail] = [plays(refOf(actor)), totalOf(actor, "fanMail")];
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
    states: heldStates(actor).map(({ name, polarity }) => ({
      label: name,
      tone: polarity === "positive" ? "good" : "bad",
    })),
    extra: [
      cluster(
        isMine &&
          !amGM() &&
          !isCreated(actor) &&
          small(`finish-${refOf(actor)}`, t("pool.creation.waits"), () => openSheet(actor)),
        isMine &&
          fanMail &&
          mail > 0 &&
          small(`gift-${refOf(actor)}`, t("pool.fanMail.giveShort"), () => askGift(actor)),
        !isMine &&
          flaws &&
          isCreated(actor) &&
          !isRetired(actor) &&
          small(`offer-${refOf(actor)}`, t("pool.offer.make"), () => askOffer(actor)),
      ),
      heldList(actor),
    ],
  };
}

const pendingButton = (pending: Pending) =>
  button({
    key: `pending-${pending.id}`,
    label: pending.title,
    hint: pending.waiting,
    style: pending.waitsForMe ? "primary" : "wide",
    run: () => openPending(pending),
  });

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
  small("refresh", t("pool.refresh.name"), () => askRefresh(actors)),
  options.get().flaws && small("flaw", t("pool.flaw.take"), () => askFlaw(actors)),
];

function sessionClock(): Content {
  const state = tableState();
  const { session } = state;
  const type = isInSession(state) ? "end" : "start";
  const minutes = session ? minutesPlayed(session, Date.now()) : 0;
  const line = dotted(
    type === "start" && t("pool.session.between"),
    session && t("pool.session.running", { number: session.number }),
    session && t("pool.session.length", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
  );
  return [
    text(line, "muted"),
    (amGM() || !isGMOnline()) &&
      cluster(small(`session-${type}`, t(`pool.session.${type}`), () => playAtTable(sessionMove(type)))),
  ];
}

export function tools(): Content {
  const problem = tableProblem();
  if (problem) return section(notice(problem, "warning"));
  const mine = playerCharacters().filter(({ isOwner }) => isOwner);
  return section(
    allPending().map(pendingButton),
    sessionClock(),
    grantButtons(),
    mine.length > 0 && cluster(sceneButtons(mine)),
    characterButtons("pool"),
  );
}
