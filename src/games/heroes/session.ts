import * as v from "valibot";
import { actorById } from "../../foundry/documents.ts";
import { listOf } from "../../foundry/i18n.ts";
import { defineLog } from "../../foundry/log/define-log.ts";
import type { Log } from "../../foundry/log/log.ts";
import { nextLogId } from "../../foundry/log/next-id.ts";
import { playersOf } from "../../foundry/table/characters.ts";
import { amGM } from "../../foundry/users.ts";
import { confirm } from "../../foundry/view/dialogs.ts";
import { draft } from "../../foundry/view/drafts.ts";
import { check } from "../../foundry/view/fields.ts";
import { button, details, header, row, section, stack, text, type Content } from "../../foundry/view/parts.ts";
import { QUESTIONS, sessionEnd, type SessionMove, type SessionState } from "../../rules/heroes/index.ts";
import { advanceButton, canAdvance } from "./advances.ts";
import { allHeroes, myHeroes } from "./hero.ts";
import { explain, t, tn } from "./strings.ts";

type SessionLog = Log<SessionMove, SessionState>;
type Attendee = SessionState["heroes"][number];

const earned = (count: number) => (count > 0 ? tn("heroes.session.earned", count) : t("heroes.session.none"));
const isMine = ({ actor }: Attendee) => myHeroes().some(({ id }) => id === actor);
const unanswered = (log: SessionLog) => (log.closed ? [] : log.state.heroes.filter(({ yes }) => !yes));
const nameIn = (state: SessionState, actor: string) => state.heroes.find((hero) => hero.actor === actor)?.name ?? "";

function questions(log: SessionLog, { actor, name }: Attendee): Content {
  const yes = draft(`heroes.answers.${log.id}.${actor}`, v.array(v.picklist(QUESTIONS)), []);
  return [
    QUESTIONS.map((question) =>
      check({
        key: `yes-${question}-${actor}`,
        label: t(`heroes.session.question.${question}`),
        value: yes.value.includes(question),
        onChange: (ticked) =>
          yes.onChange(QUESTIONS.filter((other) => (other === question ? ticked : yes.value.includes(other)))),
      }),
    ),
    button({
      key: `answer-${actor}`,
      label: t("heroes.session.answer", { name }),
      hint: earned(yes.value.length),
      style: "primary",
      disabled: !actorById(actor) && t("heroes.session.gone"),
      run: async () => (await log.play({ type: "answer", actor, yes: yes.value })) && yes.clear(),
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
    (actor) => canAdvance(actor) && heroes.some((hero) => hero.actor === actor.id && hero.yes),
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
    spenders.map((actor) => section(advanceButton(actor))),
    amGM() && waiting.length > 0 && gmControls(log, waiting),
  ];
}

export const sessions = defineLog(sessionEnd, {
  explain,
  card: {
    summary(_log, { move, after }) {
      if (!move) return t("heroes.session.opened");
      return move.type === "answer" ? `${nameIn(after, move.actor)}: ${earned(move.yes.length)}` : null;
    },
    speaker: (_log, { move }) => (move?.type === "answer" ? actorById(move.actor) : undefined),
    record: (_log, { move, after }) =>
      section(
        move?.type === "answer"
          ? stack(
              row({ label: nameIn(after, move.actor), aside: text(earned(move.yes.length), "strong") }),
              move.yes.map((question) => text(`✓ ${t(`heroes.session.yes.${question}`)}`, "muted")),
            )
          : text(t("heroes.session.opened"), "narration"),
      ),
    live: sessionLive,
  },
});

/** The oldest one that is still open: any other waits its turn. */
export const openSession = (): SessionLog | undefined => sessions.all().find(({ closed }) => !closed);

export function awaitsMyAnswer(): boolean {
  const log = openSession();
  return log !== undefined && unanswered(log).some(isMine);
}

/** GMs who do this at the same moment open one log. */
async function askQuestions(heroes: { actor: string; name: string }[]): Promise<void> {
  if (openSession()) return;
  await sessions.open({ heroes }, { id: nextLogId(sessions.kind) });
}

export function endSessionButton(): Content {
  const played = allHeroes().filter((actor) => playersOf(actor).length > 0);
  // At a table with one screen, the GM holds every sheet.
  const heroes = (played.length > 0 ? played : allHeroes()).map(({ id, name }) => ({ actor: id, name }));
  return button({
    key: "end-session",
    label: t("heroes.session.start"),
    hint: t("heroes.session.startHint"),
    style: "wide",
    disabled: heroes.length === 0 && t("heroes.panel.noHeroes"),
    run: () => askQuestions(heroes),
  });
}
