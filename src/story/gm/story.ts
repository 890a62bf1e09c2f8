import { actorsOf } from "../../play/game.ts";
import type { LogCard } from "../../play/log/log-card.ts";
import { amGM } from "../../play/people.ts";
import { isUnclaimed, playerOf } from "../../play/players.ts";
import type { EveningMove, Figure } from "../../rules/evening/moves.ts";
import { textsIn } from "../../rules/evening/adventure.ts";
import type { EveningState } from "../../rules/evening/procedure.ts";
import { header, section, type Content } from "../../ui/parts.ts";
import { trusted } from "../../world/casts.ts";
import type { CastGroup, Role, Scene, Story, Volume } from "../model.ts";
import { postPart } from "../post.ts";
import { onCard } from "../presence.ts";
import { dotted, sentences } from "../strings.ts";
import { answerForm, eveningComposer } from "./composer.ts";
import type { EveningViews } from "./contract.ts";
import { figureOf } from "./evening.ts";
import { lastMove, outlineOf, peopleMet } from "./outline.ts";
import { postOf, speakerOf } from "./posts.ts";
import { preparationPage, screenOf } from "./prep-page.ts";
import { adventuresFor } from "./prep-store.ts";
import { t } from "./strings.ts";

/** A game with a GM, as the story window and the chat read it. */

/** The moves from `start` up to `end`. The first opens the scene, unless it is the prologue. */
function sceneOf(views: EveningViews, start: number, end: number): Scene {
  const { evening } = views;
  const steps = evening.log?.steps ?? [];
  const { id = "", move } = steps[start] ?? {};
  const isLast = end === steps.length;
  const heading = move?.type === "openScene" ? move : { title: t("evening.scene.prologue") };
  return {
    ...heading,
    id: `${evening.id}-${id}`,
    status: evening.state.scene === id || (isLast && start === 0) ? "open" : "closed",
    answer: lastMove(evening, "closeScene", `closed ${id}`)?.answer,
    call: isLast && evening.myCalls().length > 0 ? t("evening.call.yours") : undefined,
    posts: () => ({
      length: end - start,
      at(place) {
        const step = place < end - start ? steps[start + place] : undefined;
        return step && postOf(views, step);
      },
    }),
    standing: () => isLast && standing(views),
  };
}

const standing = (views: EveningViews): Content => [views.standing?.(), amGM() && screenOf(views)];

function scenesOf(views: EveningViews): Volume["scenes"] {
  const outline = outlineOf(views.evening);
  const opened = outline.places("openScene");
  const total = views.evening.log?.steps.length ?? 0;
  const firstTold = Math.min(
    ...["post", "propose", "call", "result", "meet", "endSession"].map((type) => outline.places(type)[0] ?? total),
  );
  const prologues = firstTold < (opened[0] ?? total) ? 1 : 0;
  const startOf = (place: number) => (place < prologues ? 0 : opened[place - prologues]);
  return {
    length: opened.length + prologues,
    at(place) {
      const start = startOf(place);
      return start === undefined ? undefined : sceneOf(views, start, startOf(place + 1) ?? total);
    },
  };
}

function metGroup(views: EveningViews): CastGroup {
  const members = peopleMet(views.evening).map((person) => ({
    id: person.id,
    ...speakerOf(views, person),
    note: person.note,
  }));
  return { title: t("evening.met"), brief: true, members };
}

function rolesOf(views: EveningViews): Role[] {
  const heroes = actorsOf(views.evening.gameId).filter((actor) => playerOf(actor) && !isUnclaimed(actor));
  const known = (figure: Figure) => ({ id: figure.id, ...speakerOf(views, figure) });
  return [
    ...heroes.map((actor) => ({ ...known(figureOf(actor)), ...views.role(actor) })),
    ...peopleMet(views.evening).map((person) => ({
      ...known(person),
      about: sentences(person.note),
      fate: "",
      isMinor: true,
    })),
  ];
}

function volumeOf(views: EveningViews): Volume {
  const { evening } = views;
  const shown = lastMove(evening, "title");
  const scenes = scenesOf(views);
  const { number, ended } = evening.state.session;
  return {
    id: evening.id,
    title: shown?.title ?? views.title(),
    progress: t(ended ? "evening.session.ended" : "evening.session.number", { number }),
    palette: views.palette,
    cover: shown?.cover ?? views.cover,
    titlePage: () => ({
      premise: shown?.premise || views.premise(),
      isStock: !shown?.premise,
      extra: scenes.length === 0 && standing(views),
    }),
    scenes,
    cast: () => [...views.cast(), metGroup(views)],
    roles: () => rolesOf(views),
  };
}

function cardOf(views: EveningViews): LogCard<EveningMove, EveningState> {
  return {
    summary(_log, step) {
      const { move } = step;
      if (move?.type === "openScene") return dotted(move.title, move.place, move.question);
      const post = move?.type === "result" ? undefined : postOf(views, step);
      if (post?.kind === "speech") return dotted(post.speaker.name, post.intent);
      return post?.kind === "occasion" ? post.title : null;
    },
    record(log, step) {
      const post = postOf(views, step);
      return [
        step.move?.type === "openScene" &&
          header({ title: step.move.title, aside: step.move.place, subtitle: step.move.question }),
        post && section(postPart({ ...post, extra: null }, { scene: log.id, isOnCard: true })),
      ];
    },
    live() {
      const [call] = views.evening.myCalls();
      return call && onCard(() => answerForm(views, call));
    },
  };
}

export function eveningStory<Terms, Data>(
  own: EveningViews<Terms, Data>,
): { story: Story; card: LogCard<EveningMove, EveningState> } {
  // The shared part only hands the game's terms and data back to the game.
  const views = trusted<EveningViews>(own);
  return {
    story: {
      volumes: () => [volumeOf(views)],
      composer: () => eveningComposer(views),
      preparation: () => preparationPage(views),
      preparedTexts: () => (amGM() ? adventuresFor(views.evening).flatMap(textsIn) : []),
      castControls: views.tools,
    },
    card: cardOf(views),
  };
}
