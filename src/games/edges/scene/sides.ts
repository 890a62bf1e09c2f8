import { myId } from "../../../play/people.ts";
import { asKnownTo, kindRules, waitsOf, type Participant, type Scene } from "../../../rules/edges/scene/index.ts";
import type { Side } from "../../../story/model.ts";
import { dotted } from "../../../story/strings.ts";
import { looseDice, placedDice, speakerOf } from "./posts.ts";

function diceOf({ placed, dice, figure }: Participant): Side["thrown"] {
  if (placed) return placedDice(placed);
  return dice.length > 0 ? looseDice(dice, figure.parameters) : undefined;
}

/** A face-off as this user knows it, once somebody wants something. */
export function sidesOf(scene: Scene): Side[] {
  if (!kindRules(scene).isContested || !scene.parts.some(({ goal }) => goal)) return [];
  const waits = waitsOf(scene);
  const turnOf = ({ id }: Participant) => {
    if (waits.some(({ part }) => part === id)) return "awaited";
    return scene.moved.includes(id) ? "moved" : undefined;
  };
  return asKnownTo(scene, myId()).parts.map((part) => ({
    ...speakerOf(part.id, part.figure.name),
    player: part.player,
    wants: dotted(part.goal?.text, part.raise?.text),
    thrown: diceOf(part),
    turn: turnOf(part),
  }));
}
