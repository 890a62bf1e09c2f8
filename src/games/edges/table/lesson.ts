import * as v from "valibot";
import { myId, userName } from "../../../play/people.ts";
import { fills } from "../../../rules/edges/fills.ts";
import { sceneProcedure, type Scene, type SceneMove } from "../../../rules/edges/scene/index.ts";
import { composeMove, composeOpening, OPENING, Refusal, replay, type Replay } from "../../../rules/log/index.ts";
import { composer } from "../../../story/composer.ts";
import { postPart } from "../../../story/post.ts";
import { clearDrafts, draft, textDraft } from "../../../ui/drafts.ts";
import {
  button,
  cluster,
  details,
  header,
  notice,
  section,
  text,
  type Button,
  type Content,
} from "../../../ui/parts.ts";
import { world } from "../../../world/world.ts";
import { t } from "../play/strings.ts";
import { draftPrefix, LESSON } from "../play/scene-drafts.ts";
import { postOf } from "../scene/posts.ts";
import { changeLines } from "../scene/scene-text.ts";
import { verdictPosts } from "../scene/shown.ts";
import { turnOn, type Stage } from "../scene/turn.ts";
import { beatOf, diceFor, FERRYMAN, ferrymansMove, HERO, openingFor, strays, type Beat } from "./lesson-script.ts";

/** One scene played by the real rules in the real forms, but in a log that lives among this browser's drafts. */

const WINDOW_WIDTH = 640;
const BEATS: readonly Beat[] = ["speak", "goal", "stakes", "roll", "reroll", "place", "claim"];

type Log = Replay<SceneMove, Scene>;

const entries = () => draft(`${draftPrefix(LESSON)}entries`, v.record(v.string(), v.string()), {});
const words = () => textDraft(`${draftPrefix(LESSON)}words`);

function read(): Log | null {
  const log = replay(sceneProcedure, LESSON, entries().value);
  return typeof log === "string" ? null : log;
}

/** Makes a move, and then the ferryman's answer. */
function play(by: string, move: SceneMove, narration: string): void {
  const log = read();
  const id = `move${log?.steps.length}`;
  const name = log?.state.opening.players.find((player) => player.id === by)?.name;
  const entry = log && composeMove(sceneProcedure, log, id, move, { by, name, text: narration });
  if (typeof entry !== "string") return;
  entries().onChange({ ...entries().value, [id]: entry });
  answer();
}

function answer(): void {
  const scene = read()?.state;
  const next = scene && ferrymansMove(scene);
  if (next) play(FERRYMAN, { kind: "play", steps: next.steps }, next.text);
}

function begin(): void {
  clearDrafts(draftPrefix(LESSON));
  const opening = openingFor({ id: myId(), name: userName(myId()) });
  const signature = { by: FERRYMAN, rules: fills.latest, text: t("edges.lesson.scene.stage") };
  entries().onChange({ [OPENING]: composeOpening(opening, signature) });
  for (const field of ["goal", "secondGoal", "reroll-state"] as const) {
    textDraft(`${draftPrefix(LESSON)}${HERO}.${field}`).onChange(t(`edges.lesson.answer.${field}`));
  }
  answer();
}

function stageOf({ state, rules }: Log, beat: Beat): Stage {
  return {
    state,
    whyNot(move) {
      const after = sceneProcedure.apply(state, move, { id: "", by: myId(), rules });
      return after instanceof Refusal ? t(`edges.scene.refusal.${after.code}`, after.details) : strays(state, move);
    },
    async play(count, move) {
      play(myId(), move(diceFor(beat, count)), words().value.trim() || t(`edges.lesson.say.${beat}`));
      words().clear();
    },
  };
}

function form(log: Log, beat: Beat): Content {
  const turn = turnOn(stageOf(log, beat));
  const label = t("edges.scene.form.narration");
  return (
    turn &&
    composer({
      title: t("edges.lesson.step", { number: BEATS.indexOf(beat) + 1, count: BEATS.length }),
      lead: notice(t(`edges.lesson.guide.${beat}`)),
      narration: {
        draft: words(),
        key: "scene-narration",
        label,
        placeholder: t(`edges.lesson.say.${beat}`),
        mayBePrivate: false,
      },
      body: turn.forms.map((each) => each.form.fields),
      links: turn.last.alternatives,
      main: turn.submit,
    })
  );
}

const ending = ({ state }: Log, close: () => unknown): Content =>
  section(
    state.result && changeLines(state, state.result).map((line) => text(line, "strong")),
    notice(t("edges.lesson.guide.end")),
    cluster(
      button({ key: "lesson-done", label: t("edges.lesson.done"), style: "primary", run: close }),
      button({ key: "lesson-again", label: t("edges.lesson.again"), style: "quiet", run: begin }),
    ),
  );

/** Older posts fold away, so that the one to answer stays beside the form. */
function story({ steps }: Log): Content {
  const shown = steps.map((step) =>
    [postOf(null, step), ...verdictPosts(step)].map((post) => postPart(post, { scene: LESSON, isOnCard: true })),
  );
  const from = Math.max(
    0,
    steps.findLastIndex(({ by }) => by === myId()),
  );
  return section(
    from > 0 && details("lesson-earlier", t("edges.lesson.earlier"), shown.slice(0, from)),
    shown.slice(from),
  );
}

function openLesson(): Promise<void> {
  if (read()?.closed !== false) begin();
  return world.screen.openWindow({
    id: LESSON,
    title: t("edges.lesson.title"),
    width: WINDOW_WIDTH,
    focus: "window",
    present(close) {
      const log = read();
      const beat = log && beatOf(log.state);
      const { title = "", question } = log?.state.opening ?? {};
      return log && [header({ title, subtitle: question }), story(log), beat ? form(log, beat) : ending(log, close)];
    },
  });
}

export const lessonButton = (): Button => ({ key: "learn", label: t("edges.fate.learn"), run: openLesson });
