import * as v from "valibot";
import { actorByRef, refOf } from "../../play/actors.ts";
import type { LogCard } from "../../play/log/log-card.ts";
import { amGM } from "../../play/people.ts";
import { playerOf } from "../../play/players.ts";
import { nextLogId } from "../../play/runtime.ts";
import { QUESTIONS, type Question, type SessionMove, type SessionState } from "../../rules/heroes/index.ts";
import { confirm } from "../../ui/dialogs.ts";
import { draft } from "../../ui/drafts.ts";
import { check, textInput } from "../../ui/fields.ts";
import { listOf } from "../../ui/i18n.ts";
import { button, details, header, row, section, stack, text, type Content } from "../../ui/parts.ts";
import { advanceButton } from "./advance-dialog.ts";
import { canAdvance } from "./advances.ts";
import { allHeroes, myHeroes, totalOf } from "./hero.ts";
import { evening, openSession, sessions, type SessionLog } from "./logs.ts";
import { t, tn } from "./strings.ts";

type Attendee = SessionState["heroes"][number];

const earned = (count: number) => (count > 0 ? tn("heroes.session.earned", count) : t("heroes.session.none"));
const isMine = ({ actor }: Attendee) => myHeroes().some(({ id }) => id === actor);
const unanswered = (log: SessionLog) => (log.closed ? [] : log.state.heroes.filter(({ yes }) => !yes));
const nameIn = (state: SessionState, actor: string) => state.heroes.find((hero) => hero.actor === actor)?.name ?? "";

const answersSchema = v.object({
  yes: v.array(v.picklist(QUESTIONS)),
  words: v.record(v.picklist(QUESTIONS), v.string()),
});

function questions(log: SessionLog, { actor, name, yes: given, words: written = {} }: Attendee): Content {
  const answers = draft(`heroes.answers.${log.id}.${actor}`, answersSchema, {
    yes: [...(given ?? [])],
    words: written,
  });
  const { yes, words } = answers.value;
  const tick = (question: Question, ticked: boolean) =>
    answers.onChange({ words, yes: QUESTIONS.filter((other) => (other === question ? ticked : yes.includes(other))) });
  const move = { type: given ? "amend" : "answer", actor, yes, words } as const;
  const hero = actorByRef(actor);
  const isSpent = hero && given && totalOf(hero, "milestones") < given.length - yes.length;
  return [
    QUESTIONS.map((question) => [
      check({
        key: `yes-${question}-${actor}`,
        label: t(`heroes.session.question.${question}`),
        value: yes.includes(question),
        onChange: (ticked) => tick(question, ticked),
      }),
      yes.includes(question) &&
        textInput({
          key: `why-${question}-${actor}`,
          label: t("heroes.session.why"),
          value: words[question] ?? "",
          live: true,
          maxLength: 300,
          onChange: (typed) => answers.onChange({ yes, words: { ...answers.value.words, [question]: typed } }),
        }),
    ]),
    button({
      key: `answer-${actor}`,
      label: t("heroes.session.answer", { name }),
      hint: earned(yes.length),
      style: "primary",
      disabled: hero ? isSpent && t("heroes.session.spent") : t("heroes.session.gone"),
      run: async () => (await log.play(move)) && answers.clear(),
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
        details(`for-${hero.actor}`, t("heroes.session.onBehalf", { name: hero.name }), questions(log, hero)),
      ),
    button({ key: "close-session", label, style: "quiet", run: close }),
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
    waiting.filter(isMine).map((hero) => section(text(t("heroes.session.prompt"), "muted"), questions(log, hero))),
    heroes.map(
      (hero) =>
        hero.yes &&
        isMine(hero) &&
        section(details(`amend-${hero.actor}`, t("heroes.session.amend"), questions(log, hero))),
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
  live: sessionLive,
};

/** GMs who do this at the same moment open one log. */
export async function askQuestions(): Promise<unknown> {
  const played = allHeroes().filter(playerOf);
  // At a table with one screen, the GM holds every sheet.
  const heroes = (played.length > 0 ? played : allHeroes()).map(({ id, name }) => ({ actor: id, name }));
  const log =
    heroes.length > 0 && !openSession() && (await sessions.open({ heroes }, { id: nextLogId(sessions.kind) }));
  return log && evening.record({ key: log.id, data: { is: "session", log: log.id } });
}
