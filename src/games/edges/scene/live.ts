import { listOf } from "../../../foundry/i18n.ts";
import { isOnline, myId } from "../../../foundry/users.ts";
import {
  button,
  header,
  notice,
  row,
  section,
  stack,
  text,
  verdict,
  type Content,
} from "../../../foundry/view/parts.ts";
import * as rules from "../../../rules/edges/scene/index.ts";
import type { Participant, Scene } from "../../../rules/edges/scene/index.ts";
import type { SceneLog } from "./forms/form.ts";
import { narrationBox } from "./narration.ts";
import { looseDice, placedDice } from "./move-card.ts";
import { abandonButton, remedies } from "./out-of-turn-controls.ts";
import { t } from "./strings.ts";
import { myTurn, type Turn } from "./turn.ts";
import {
  goalText,
  joined,
  kindOf,
  modifierTexts,
  nameOf,
  playerName,
  resultLines,
  titleOf,
  verdictText,
} from "./scene-text.ts";

/** The scene as it stands, with this viewer's controls. */

function sceneHeader(scene: Scene): Content {
  const isFaceOff = rules.isFaceOff(scene);
  const max = rules.ROUNDS.length;
  const value = rules.ROUNDS.findIndex((round) => round === scene.round) + 1 || max;
  return header({
    title: titleOf(scene),
    aside: isFaceOff || scene.result ? t(`edges.scene.round.${scene.round}`) : kindOf(scene),
    subtitle: scene.opening.question,
    progress: isFaceOff ? { value, max } : undefined,
  });
}

function facts(scene: Scene, part: Participant): Content {
  const goals = (["goal", "raise"] as const).map((kind) => part[kind] && goalText(scene, part.id, kind, part[kind]));
  return text(joined(...goals, ...modifierTexts(part)), "muted");
}

const diceOf = (part: Participant): Content =>
  part.placed ? placedDice(part.placed, rules.partScore(part)) : looseDice(part.dice, part.figure.parameters);

function standing(scene: Scene, part: Participant): Content {
  const current = rules.waitingFor(scene)?.part === part.id;
  const note = playerName(scene, part.player);
  return stack(row({ label: part.figure.name, note, current, aside: diceOf(part) }), facts(scene, part));
}

function turnForm(log: SceneLog, { forms, last, outlook, submit }: Turn): Content {
  const scene = log.state;
  const isPlacing = rules.waitingFor(scene)?.step === "place";
  return section(
    forms.map(({ part, form }) => [
      stack(
        row({
          label: part.figure.name,
          current: true,
          note: t("edges.scene.yourMove"),
          aside: !isPlacing && diceOf(part),
        }),
        facts(scene, part),
      ),
      form.fields,
    ]),
    narrationBox(log),
    outlook?.result?.exits.map(({ figure, how }) =>
      notice(t(`edges.scene.form.leaves.${how}`, { name: nameOf(scene, figure) }), "warning"),
    ),
    button({ ...submit, style: "primary" }),
    last.alternatives,
    last.odds?.(),
  );
}

export function waitText(scene: Scene): string {
  const wait = rules.waitingFor(scene);
  if (!wait) return "";
  const step = t(`edges.scene.step.${wait.step}`);
  const line = t("edges.scene.waiting", { player: playerName(scene, wait.player), step });
  return isOnline(wait.player) ? line : `${line} ${t("edges.scene.offline")}`;
}

function ending(log: SceneLog): Content {
  const scene = log.state;
  const run = async () => (await import("../chronicle/export.ts")).openExport(log.id, () => [log.latest() ?? log]);
  return (
    scene.result &&
    section(
      text(t(`edges.scene.ending.${scene.result.ending}`), "strong"),
      stack(resultLines(scene, scene.result).map((line) => text(line))),
      button({ key: "scene-export", label: t("edges.scene.export"), style: "quiet", run }),
    )
  );
}

export function liveScene(log: SceneLog): Content {
  const scene = log.state;
  const turn = myTurn(log);
  const others = scene.parts.filter(({ id }) => !turn?.forms.some(({ part }) => part.id === id));
  const leaving = scene.result ? [] : scene.leaving.map((player) => playerName(scene, player));
  return [
    sceneHeader(scene),
    section(
      others.map((part) => standing(scene, part)),
      scene.verdict && verdict(verdictText(scene, scene.verdict), rules.winnerOf(scene) ? "good" : "mixed"),
      !scene.result && rules.waitingFor(scene)?.player !== myId() && notice(waitText(scene)),
    ),
    turn && turnForm(log, turn),
    leaving.length > 0 &&
      section(notice(t("edges.scene.more.abandonAsked", { names: listOf(leaving) }), "warning"), abandonButton(log)),
    ending(log),
    remedies(log, turn !== null),
  ];
}
