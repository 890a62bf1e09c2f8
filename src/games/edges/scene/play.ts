import { actorByRef } from "../../../play/actors.ts";
import type { PlayOptions } from "../../../play/log/log.ts";
import { amGM, myId } from "../../../play/people.ts";
import { throwDice } from "../../../play/rolls.ts";
import {
  diceForSkip,
  isSealedRound,
  partOf,
  waitingFor,
  type Scene,
  type SceneMove,
} from "../../../rules/edges/scene/index.ts";
import { refuse } from "../../../ui/notify.ts";
import type { DiceRoll } from "../../../world/records.ts";
import type { SceneLog } from "../play/scene-log.ts";
import { rememberState } from "../play/setting.ts";
import { diceAgainst } from "../roll/edges-roll.ts";

/** Stand-in dice, for asking whether a move would be legal before anything is rolled. */
export const blankDice = (count: number): number[] => Array.from({ length: count }, () => 1);

const statesIn = ({ parts }: Scene) => parts.flatMap(({ figure }) => figure.states);

/** Null if a module called the roll off. */
export function throwFor(scene: Scene, player: string, count: number): Promise<DiceRoll | null> {
  const { figure } = partOf(scene, waitingFor(scene, player)?.part ?? null) ?? scene.parts[0] ?? {};
  const sheet = {
    parameters: figure?.parameters ?? [],
    names: figure?.parameterNames ?? [],
    ticks: figure?.goal?.ticks ?? [],
  };
  return throwDice(diceAgainst(sheet, count), {
    kind: "edges.scene",
    actor: actorByRef(figure?.id ?? ""),
    isPublic: !isSealedRound(scene),
  });
}

/** Rolls `count` dice and makes the move that holds them. States that it invents join the setting's lists. */
export async function rollAndPlay(
  log: SceneLog,
  count: number,
  move: (dice: number[]) => SceneMove,
  words: PlayOptions = {},
): Promise<boolean> {
  const tried = move(blankDice(count));
  const reason = log.whyNot(tried, words);
  if (reason) return refuse(reason);
  const roll =
    count > 0
      ? await throwFor(log.state, tried.kind === "skip" ? tried.player : (words.as?.id ?? myId()), count)
      : undefined;
  if (roll === null) return false;
  const rolls = roll ? [roll] : [];
  if (!(await log.play(move(roll?.faces ?? []), { ...words, rolls }))) return false;

  const before = new Set(statesIn(log.state).map(({ id }) => id));
  for (const { id, name, polarity } of statesIn((log.latest() ?? log).state)) {
    if (!before.has(id)) await rememberState(name, polarity);
  }
  return true;
}

/** Plays the awaited step for someone else, by their standing orders if they have left any. */
export function skipPlayer(log: SceneLog, player: string, late?: boolean): Promise<boolean> {
  const { state } = log;
  const skip = { kind: "skip", player, round: state.round, late, host: amGM() || undefined } as const;
  return rollAndPlay(log, diceForSkip(state, player), (dice) => ({ ...skip, dice }));
}
