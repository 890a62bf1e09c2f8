import { facesOf } from "../../../foundry/chat/rolls.ts";
import { refuse } from "../../../foundry/notify.ts";
import type { Scene, SceneMove } from "../../../rules/edges/scene/index.ts";
import { rememberState } from "../setting/current.ts";
import type { SceneLog } from "./forms/form.ts";

/** Stand-in dice, for asking whether a move would be legal before anything is rolled. */
export const blankDice = (count: number): number[] => Array.from({ length: count }, () => 1);

const statesIn = ({ parts }: Scene) => parts.flatMap(({ figure }) => figure.states);

/** Rolls `count` dice and makes the move that holds them. States that it invents join the setting's lists. */
export async function rollAndPlay(
  log: SceneLog,
  count: number,
  move: (dice: number[]) => SceneMove,
  text = "",
): Promise<boolean> {
  const reason = log.whyNot(move(blankDice(count)));
  if (reason) return refuse(reason);
  const rolls = count > 0 ? [await new Roll(`${count}d10`).evaluate()] : [];
  if (!(await log.play(move(rolls.flatMap(facesOf)), { text, rolls }))) return false;

  const before = new Set(statesIn(log.state).map(({ id }) => id));
  for (const { id, name, polarity } of statesIn((log.latest() ?? log).state)) {
    if (!before.has(id)) await rememberState(name, polarity);
  }
  return true;
}
