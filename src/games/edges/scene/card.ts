import type { LogCard } from "../../../play/log/log-card.ts";
import type { Participant, Scene, SceneMove } from "../../../rules/edges/scene/index.ts";
import { plainWords } from "../../../story/marks/prose.ts";
import { postPart } from "../../../story/post.ts";
import { onCard } from "../../../story/presence.ts";
import { dotted } from "../../../story/strings.ts";
import { dice, header, row, section, stack, text, verdict, type Content } from "../../../ui/parts.ts";
import type { SceneLog } from "../play/scene-log.ts";
import { t } from "../play/strings.ts";
import { sceneComposer } from "./composer.ts";
import { headingOf, linesOf } from "./move-text.ts";
import { looseDice, placedDice } from "./posts.ts";
import { goalText, kindOf, modifierTexts, playerIn, resultLines, titleOf, verdictText } from "./scene-text.ts";
import { asShown, holdsSealed, isUnseen, shownPost, verdictPosts } from "./shown.ts";
import * as rules from "../../../rules/edges/scene/index.ts";

/** A scene in chat: a card for each move, and on the newest the scene as it stands. */

function sceneHeader(scene: Scene): Content {
  const { isContested } = rules.kindRules(scene);
  const max = rules.ROUNDS.length;
  const value = rules.ROUNDS.findIndex((round) => round === scene.round) + 1 || max;
  return header({
    title: titleOf(scene),
    aside: isContested || scene.result ? t(`edges.scene.round.${scene.round}`) : kindOf(scene),
    subtitle: scene.opening.question,
    progress: isContested ? { value, max } : undefined,
  });
}

function participant(scene: Scene, part: Participant): Content {
  const { placed, figure } = part;
  const goals = (["goal", "raise"] as const).map((kind) => part[kind] && goalText(scene, part.id, kind, part[kind]));
  const thrown = placed ? placedDice(placed) : part.dice.length > 0 && looseDice(part.dice, figure.parameters);
  return stack(
    row({
      label: figure.name,
      note: playerIn(scene, part.player),
      current: rules.waitsOf(scene).some((wait) => wait.part === part.id),
      aside: thrown && dice(thrown.sides, thrown.faces, placed ? `= ${rules.partScore(part)}` : undefined),
    }),
    text(dotted(...goals, ...modifierTexts(part)), "muted"),
  );
}

function live(log: SceneLog): Content {
  const scene = log.state;
  const { result } = scene;
  return [
    sceneHeader(scene),
    section(
      scene.parts.map((part) => participant(scene, part)),
      scene.verdict && verdict(verdictText(scene, scene.verdict), rules.winnerOf(scene) ? "good" : "mixed"),
    ),
    result &&
      section(
        text(t(`edges.scene.ending.${result.ending}`), "strong"),
        stack(resultLines(scene, result).map((line) => text(line))),
      ),
    (!result || log.narration.value) && onCard(() => sceneComposer(log)),
  ];
}

export const sceneCard: LogCard<SceneMove, Scene> = {
  summary: ({ state }, step) =>
    isUnseen(state, step)
      ? null
      : [`${titleOf(state)} · ${headingOf(step)}`, ...linesOf(asShown(state, step))].join("\n"),
  isSealed: holdsSealed,
  plainWords,
  record: (log, step) =>
    section(
      [shownPost(log, step), ...verdictPosts(step)].map(
        (post) => post && postPart(post, { scene: log.id, isOnCard: true }),
      ),
    ),
  live,
};
