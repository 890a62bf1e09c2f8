import { type GameActor, openSheet } from "../../../foundry/documents.ts";
import { newCharacterButtons } from "../../../foundry/table/characters.ts";
import { amGM, isGMOnline } from "../../../foundry/users.ts";
import {
  button,
  cluster,
  type Content,
  details,
  header,
  notice,
  pips,
  row,
  section,
  text,
} from "../../../foundry/view/parts.ts";
import { isInSession, minutesPlayed } from "../../../rules/pool/table.ts";
import { allPending, openPending, type Pending } from "../play/commitments.ts";
import { poolOf, totalOf } from "../data/character.ts";
import { options } from "../data/options.ts";
import { playerCharacters, plays } from "../data/players.ts";
import { dotted, t, tn } from "../data/strings.ts";
import { type Grant, suggested } from "../play/grants.ts";
import { table, tableProblem } from "../play/table-log.ts";

const MOST_PIPS = 12;

/** Gold diamonds, so that fan mail is never taken for pool dice. */
export function fanMailPips(actor: GameActor): Content {
  const held = totalOf(actor, "fanMail");
  const shown = Math.min(held, MOST_PIPS);
  return shown > 0 && pips({ value: shown, max: shown, shape: "token", label: `${t("pool.fanMail.name")}: ${held}` });
}

function characterRow(actor: GameActor): Content {
  // A pool shows how a hidden roll went, so it is no more public than its sheet.
  if (!actor.testUserPermission(game.user, "OBSERVER")) return row({ label: actor.name });
  const { fanMail, advancement } = options.get();
  const gift = button({
    key: `gift-${actor.id}`,
    label: t("pool.fanMail.giveShort"),
    style: "small",
    run: async () => askGift(actor),
  });
  return row({
    label: actor.name,
    note: advancement ? t("pool.experience.change", { by: totalOf(actor, "experience") }) : "",
    open: { key: `sheet-${actor.id}`, run: () => openSheet(actor) },
    aside: [
      fanMail && [fanMailPips(actor), plays(actor.id) && totalOf(actor, "fanMail") > 0 && gift],
      text(tn("pool.dice", poolOf(actor))),
    ],
  });
}

const pendingButton = (pending: Pending) =>
  button({
    key: `pending-${pending.id}`,
    label: pending.title,
    hint: pending.waiting,
    style: pending.waitsForMe ? "primary" : "wide",
    run: () => openPending(pending),
  });

function grantButton(grant: Grant): Content {
  const { amount } = suggested(grant);
  const hint = amount > 0 ? t("pool.table.suggested", { amount }) : "";
  return button({
    key: `grant-${grant}`,
    label: t(`pool.${grant}.grant`),
    hint,
    style: "wide",
    run: async () => askGrant(grant),
  });
}

export function panel(): Content {
  const log = table();
  if (!log) return section(notice(tableProblem() ?? "", "warning"));
  const { session } = log.state;
  const rules = options.get();
  const running = isInSession(log.state);
  const minutes = session ? minutesPlayed(session, Date.now()) : 0;
  const characters = playerCharacters();
  const mine = characters.filter(({ isOwner }) => isOwner);
  const pending = allPending();
  const type = running ? "end" : "start";
  return [
    header({
      title: running ? t("pool.session.running", { number: session?.number ?? 0 }) : t("pool.session.between"),
      aside: dotted(
        session && !running && t("pool.session.running", { number: session.number }),
        session && t("pool.session.length", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
      ),
    }),
    section(characters.length > 0 ? characters.map(characterRow) : text(t("pool.table.empty"), "muted")),
    pending.length > 0 && section(pending.map(pendingButton)),
    section(
      (amGM() || !isGMOnline()) &&
        button({
          key: `session-${type}`,
          label: t(`pool.session.${type}`),
          style: running ? "wide" : "primary",
          run: () => log.play({ type, at: Date.now() }),
        }),
      amGM() &&
        characters.length > 0 && [
          rules.advancement && grantButton("experience"),
          rules.fanMail && grantButton("fanMail"),
        ],
      mine.length > 0 && cluster(sceneButtons(mine)),
      amGM() && characters.length > 0
        ? details("new-characters", t("pool.table.newCharacter"), newCharacterButtons("pool"))
        : newCharacterButtons("pool"),
    ),
  ];
}

/** What the story gives back to the pools of these characters. */
export const sceneButtons = (actors: readonly GameActor[]): Content => [
  button({ key: "refresh", label: t("pool.refresh.name"), run: async () => askRefresh(actors) }),
  options.get().flaws &&
    button({ key: "flaw", label: t("pool.flaw.take"), run: async () => askFlaw(actors) }),
];
