import * as v from "valibot";
import { actorByRef, refOf } from "../../play/actors.ts";
import { whoPlays } from "../../play/asks.ts";
import type { LogCard } from "../../play/log/log-card.ts";
import { amGM } from "../../play/people.ts";
import { playerOf } from "../../play/players.ts";
import type { Ask } from "../../play/waiting.ts";
import { answerFields, askDraft, sendingFields } from "../../play/words.ts";
import { QUESTIONS, type Question, type SessionMove, type SessionState } from "../../rules/heroes/index.ts";
import type { SessionOpening } from "../../rules/heroes/session.ts";
import { composer } from "../../story/composer.ts";
import { onCard } from "../../story/presence.ts";
import { dayOf } from "../../story/time.ts";
import { confirm } from "../../ui/dialogs.ts";
import { draft, sendDrafts, textDraft } from "../../ui/drafts.ts";
import { check, textInput } from "../../ui/fields.ts";
import { listOf } from "../../ui/i18n.ts";
import { button, details, header, row, section, stack, text, type Content } from "../../ui/parts.ts";
import { advanceButton } from "./advance-dialog.ts";
import { canAdvance } from "./advances.ts";
import { allHeroes, myHeroes, totalOf } from "./hero.ts";
import { sessions, type SessionLog } from "./logs.ts";
import { t, tn } from "./strings.ts";

type Attendee = SessionState["heroes"][number];

const earned = (count: number) => (count > 0 ? tn("heroes.session.earned", count) : t("heroes.session.none"));
const isMine = ({ actor }: Attendee) => myHeroes().some(({ id }) => id === actor);
const unanswered = (log: SessionLog) => (log.closed ? [] : log.state.heroes.filter(({ yes }) => !yes));
const nameIn = (state: SessionState, actor: string) => state.heroes.find((hero) => hero.actor === actor)?.name ?? "";

function questions(log: SessionLog, { actor, name, yes: given, words: written = {} }: Attendee): Content {
  const id = `${log.id}-${actor}`;
  const ticked = draft(`heroes.answers.${id}`, v.array(v.picklist(QUESTIONS)), [...(given ?? [])]);
  // A correction answers no ask, and starts from what was said.
  const why = (question: Question) =>
    given ? textDraft(`heroes.answers.${id}.${question}`, written[question]) : askDraft(id, question);
  const yes = ticked.value;
  const tick = (question: Question, isTicked: boolean) =>
    ticked.onChange(QUESTIONS.filter((other) => (other === question ? isTicked : yes.includes(other))));
  const run = async () => {
    const words = Object.fromEntries(yes.map((question) => [question, why(question).value]));
    const send = () => log.play({ type: given ? "amend" : "answer", actor, yes, words });
    const clearSent = sendingFields(answerFields(id));
    if (await sendDrafts(`heroes.answers.${id}`, send)) clearSent();
  };
  const hero = actorByRef(actor);
  const isSpent = hero && given && totalOf(hero, "milestones") < given.length - yes.length;
  return [
    QUESTIONS.map((question) => [
      check({
        key: `yes-${question}-${actor}-${log.id}`,
        label: t(`heroes.session.question.${question}`),
        value: yes.includes(question),
        onChange: (isTicked) => tick(question, isTicked),
      }),
      yes.includes(question) &&
        textInput({
          ...why(question),
          key: `why-${question}-${actor}-${log.id}`,
          label: t("heroes.session.why"),
          maxLength: 300,
        }),
    ]),
    button({
      key: `answer-${actor}-${log.id}`,
      label: t("heroes.session.answer", { name }),
      hint: earned(yes.length),
      style: "primary",
      disabled: hero ? isSpent && t("heroes.session.spent") : t("heroes.session.gone"),
      run,
    }),
  ];
}

function gmControls(log: SessionLog, waiting: Attendee[]): Content {
  const label = t("heroes.session.close");
  const question = t("heroes.session.closeQuestion", { names: listOf(waiting.map(({ name }) => name)) });
  const close = async () => (await confirm(t("heroes.session.title"), question, label)) && log.play({ type: "end" });
  return section(
    waiting
      .filter((hero) => !isMine(hero))
      .map((hero) =>
        details(`for-${hero.actor}-${log.id}`, t("heroes.session.onBehalf", { name: hero.name }), questions(log, hero)),
      ),
    button({ key: `close-session-${log.id}`, label, style: "quiet", run: close }),
  );
}

export function sessionLive(log: SessionLog): Content {
  const { heroes } = log.state;
  const waiting = unanswered(log);
  const status = ({ yes }: Attendee) =>
    yes ? earned(yes.length) : t(log.closed ? "heroes.session.silent" : "heroes.session.waiting");
  const spenders = myHeroes().filter(
    (actor) => canAdvance(actor) && heroes.some((hero) => hero.actor === refOf(actor) && hero.yes),
  );
  return [
    header({ title: t("heroes.session.title"), aside: `${heroes.filter(({ yes }) => yes).length} / ${heroes.length}` }),
    section(
      stack(
        heroes.map((hero) =>
          row({ label: hero.name, current: waiting.includes(hero), aside: text(status(hero), "muted") }),
        ),
      ),
    ),
    heroes.map(
      (hero) =>
        hero.yes &&
        isMine(hero) &&
        section(details(`amend-${hero.actor}-${log.id}`, t("heroes.session.amend"), questions(log, hero))),
    ),
    spenders.map((actor) => section(advanceButton(actor))),
    amGM() && waiting.length > 0 && gmControls(log, waiting),
  ];
}

export const sessionCard: LogCard<SessionMove, SessionState> = {
  summary(_log, { move, after }) {
    if (!move) return t("heroes.session.opened");
    return move.type !== "end" ? `${nameIn(after, move.actor)}: ${earned(move.yes.length)}` : null;
  },
  speaker: (_log, { move }) => (move && move.type !== "end" ? actorByRef(move.actor) : undefined),
  record: (_log, { move, after }) =>
    section(
      move && move.type !== "end"
        ? stack(
            row({ label: nameIn(after, move.actor), aside: text(earned(move.yes.length), "strong") }),
            move.yes.map((question) =>
              text(`✓ ${move.words?.[question] || t(`heroes.session.yes.${question}`)}`, "muted"),
            ),
          )
        : text(t("heroes.session.opened"), "narration"),
    ),
  live: (log) => [
    sessionLive(log),
    unanswered(log)
      .filter(isMine)
      .map((hero) => onCard(() => section(text(t("heroes.session.prompt"), "muted"), questions(log, hero)))),
  ],
};

/** Whom the session's questions are for. At a table with one screen, the GM holds every sheet. */
export function attendees(): SessionOpening {
  const played = allHeroes().filter(playerOf);
  return { heroes: (played.length > 0 ? played : allHeroes()).map(({ id, name }) => ({ actor: id, name })) };
}

export const questionAsks = (): Ask[] =>
  sessions.running().flatMap((log) =>
    unanswered(log).map((hero) => ({
      id: `${log.id}-${hero.actor}`,
      who: whoPlays(actorByRef(hero.actor)),
      about: t("heroes.attention.questions"),
      detail: dayOf(log.steps[0]?.at ?? 0),
      blocks: false,
      since: log.steps[0]?.at ?? null,
      form: () =>
        composer({ title: t("heroes.session.title"), prompt: t("heroes.session.prompt"), body: questions(log, hero) }),
    })),
  );
