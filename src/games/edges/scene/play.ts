import { evaluate, facesOf } from "../../../foundry/chat/rolls.ts";
import { actorByRef } from "../../../foundry/documents.ts";
import type { PlayOptions } from "../../../foundry/log/log.ts";
import { refuse } from "../../../foundry/notify.ts";
import { partOf, waitingFor, type Scene, type SceneMove } from "../../../rules/edges/scene/index.ts";
import type { SceneLog } from "../play/scene-log.ts";
import { rememberState } from "../play/setting.ts";
import { EdgesRoll } from "../roll/edges-roll.ts";

/** Stand-in dice, for asking whether a move would be legal before anything is rolled. */
export const blankDice = (count: number): number[] => Array.from({ length: count }, () => 1);

const statesIn = ({ parts }: Scene) => parts.flatMap(({ figure }) => figure.states);

/** Null if a module called the roll off. */
function throwDice(scene: Scene, count: number): Promise<EdgesRoll | null> {
  const { figure } = partOf(scene, waitingFor(scene)?.part ?? null) ?? scene.parts[0] ?? {};
  const sheet = {
    parameters: figure?.parameters ?? [],
    names: figure?.parameterNames ?? [],
    ticks: figure?.goal?.ticks ?? [],
  };
  return evaluate(EdgesRoll.against(sheet, count), {
    kind: "edges.scene",
    actor: actorByRef(figure?.id ?? ""),
    isPublic: true,
  });
}

/** Rolls `count` dice and makes the move that holds them. States that it invents join the setting's lists. */
export async function rollAndPlay(
  log: SceneLog,
  count: number,
  move: (dice: number[]) => SceneMove,
  words: PlayOptions = {},
): Promise<boolean> {
  const reason = log.whyNot(move(blankDice(count)), words);
  if (reason) return refuse(reason);
  const roll = count > 0 ? await throwDice(log.state, count) : undefined;
  if (roll === null) return false;
  const rolls = roll ? [roll] : [];
  if (!(await log.play(move(rolls.flatMap(facesOf)), { ...words, rolls }))) return false;

  const before = new Set(statesIn(log.state).map(({ id }) => id));
  for (const { id, name, polarity } of statesIn((log.latest() ?? log).state)) {
    if (!before.has(id)) await rememberState(name, polarity);
  }
  return true;
}
