import { bestHand } from "../../../src/rules/edges/dice.ts";
import type { SceneOpening } from "../../../src/rules/edges/model.ts";
import * as rules from "../../../src/rules/edges/scene/index.ts";
import type {
  ArsenalUse,
  Outcome,
  Participant,
  Scene,
  SceneMove,
  Decision,
} from "../../../src/rules/edges/scene/index.ts";
import { Refusal } from "../../../src/rules/log/index.ts";

/** Bots that play scenes through the same moves as people. */

export type Random = () => number;

/** "random" tries every legal move, absences included. "keen" plays to win and chases its goal. */
export type Style = "random" | "keen";

/** Numbers from 0 up to 1 that depend only on the seed. */
export function seeded(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

const STATES = {
  positive: [{ name: "armed" }, { name: "angry" }, { name: "connected" }],
  negative: [{ name: "wounded" }, { name: "captured" }, { name: "frightened" }],
};
const KEEN_ORDER = ["tick", "improve", "weaken", "untick", "gain", "drop", "afflict"];

const pick = <Item>(random: Random, items: readonly Item[]) => items[Math.floor(random() * items.length)];
const d10s = (random: Random, count: number) => Array.from({ length: count }, () => 1 + Math.floor(random() * 10));

/** A keen bot always wants a tick, and half the time has a taste in the rest as well. */
function pickOutcome(scene: Scene, part: Participant, chosen: Outcome[], random: Random, style: Style) {
  const tastes = style === "random" ? [] : random() < 0.5 ? ["tick"] : KEEN_ORDER;
  const taste = ({ kind }: Outcome) => (tastes.includes(kind) ? tastes.indexOf(kind) : tastes.length);
  const wishes = rules
    .outcomeCandidates(scene, part, STATES)
    .map((outcome) => ({ outcome, place: taste(outcome) + random() }))
    .sort((a, b) => a.place - b.place);
  return wishes.find(({ outcome }) => !rules.tryOutcomes(scene, part.id, [...chosen, outcome]))?.outcome ?? null;
}

function pickFifth(scene: Scene, part: Participant, random: Random) {
  return rules.isFaceOff(scene) && random() < 0.3 ? (pick(random, rules.priceChoices(scene, part)) ?? null) : null;
}

function stakes(scene: Scene, part: Participant, random: Random, style: Style): Decision {
  const uses: ArsenalUse[] = [];
  for (let use; random() < 0.6 && (use = pick(random, rules.arsenalChoices(scene, part, uses)));) uses.push(use);
  const raise = random() < 0.3 ? { text: "More", outcome: pickOutcome(scene, part, [], random, style) } : null;
  return { kind: "stakes", part: part.id, uses, raise };
}

function placeOrReroll(scene: Scene, part: Participant, random: Random, style: Style): Decision {
  const isPoor = style === "keen" ? bestHand(part.dice, part.figure.parameters).length < 2 : random() < 0.3;
  if (isPoor && rules.mayReroll(scene, part)) {
    const fifth = pickFifth(scene, part, random);
    let name = "shaken";
    while (rules.holds(part.figure, name)) name += "!";
    return { kind: "reroll", part: part.id, state: { name }, fifth, dice: d10s(random, fifth ? 5 : 4) };
  }
  const dice = [...part.dice.keys()];
  const anyhow = () => [0, 1, 2, 3].flatMap(() => dice.splice(Math.floor(random() * dice.length), 1));
  const placing = style === "random" && random() < 0.3 ? anyhow() : rules.defaultPlacing(part);
  return { kind: "place", part: part.id, placing };
}

function claim(scene: Scene, part: Participant, random: Random, style: Style): Decision {
  const { named, picks } = rules.dueTo(scene, part);
  const isContent = () => style === "random" && random() < 0.1;
  const goals = isContent() ? [] : named;
  const outcomes: Outcome[] = [];
  while (outcomes.length < picks && !isContent()) {
    const outcome = pickOutcome(scene, part, [...goals, ...outcomes], random, style);
    if (!outcome) break;
    outcomes.push(outcome);
  }
  return { kind: "claim", part: part.id, takeGoals: goals === named, outcomes };
}

function nextStep(scene: Scene, random: Random, style: Style): Decision {
  const wait = rules.waitingFor(scene)!;
  const part = rules.partOf(scene, wait.part)!;
  switch (wait.step) {
    case "speak":
      if (wait.player !== scene.director || random() < 0.2) return { kind: "speak" };
      return { kind: random() < 0.1 ? "peace" : "call" };
    case "goal": {
      const outcome = random() < 0.7 ? pickOutcome(scene, part, [], random, style) : null;
      return { kind: "goal", part: part.id, goal: { text: "Win", outcome }, dice: d10s(random, rules.GOAL_DICE) };
    }
    case "stakes":
      return stakes(scene, part, random, style);
    case "roll": {
      const fifth = pickFifth(scene, part, random);
      return { kind: "roll", part: part.id, fifth, dice: d10s(random, rules.missingDice(part) + (fifth ? 1 : 0)) };
    }
    case "place":
      return placeOrReroll(scene, part, random, style);
    case "draw": {
      const [best, second] = rules.bestByFaces(scene);
      return { kind: "draw", part: part.id, agree: style === "keen" ? best !== part || !!second : random() < 0.6 };
    }
    case "aftermath": {
      const strikes = rules.strikeChoices(scene).filter(() => random() < 0.6);
      const payments = rules.paymentChoices(part);
      const richest = payments.toSorted((a, b) => part.figure.parameters[b]! - part.figure.parameters[a]!)[0];
      const lower = (style === "keen" ? richest : pick(random, payments)) ?? null;
      return { kind: "aftermath", part: part.id, strikes, lower };
    }
    case "claim":
      return claim(scene, part, random, style);
  }
}

/** Now and then, something other than the awaited step. */
function interruption(scene: Scene, random: Random): { by: string; move: SceneMove } | undefined {
  const { player } = rules.waitingFor(scene)!;
  const part = pick(random, scene.parts)!;
  const other = pick(random, scene.opening.players)!.id;
  const by = part.player;
  const luck = random();
  if (luck < 0.04 && other !== player) {
    return { by: other, move: { kind: "skip", player, dice: d10s(random, rules.diceForSkip(scene)) } };
  }
  if (luck < 0.06) return { by, move: { kind: "say" } };
  if (luck < 0.1) {
    return { by, move: { kind: "orders", part: part.id, noStakes: !part.orders.noStakes, keepBest: random() < 0.5 } };
  }
  if (luck < 0.11 && other !== by) return { by, move: { kind: "handOver", part: part.id, to: other } };
  if (luck > 0.99) return { by, move: { kind: "abandon", agree: !scene.leaving.includes(by) } };
  return undefined;
}

/** A legal move in an open scene. */
export function botMove(scene: Scene, random: Random, style: Style = "random"): { by: string; move: SceneMove } {
  const unusual = style === "random" ? interruption(scene, random) : undefined;
  const by = rules.waitingFor(scene)!.player;
  return unusual ?? { by, move: { kind: "play", steps: [nextStep(scene, random, style)] } };
}

/** Plays a scene to its close. Throws if the rules refuse a move or the scene will not end. */
export function playScene(
  opening: SceneOpening,
  id: string,
  random: Random,
  style: Style = "random",
  watch?: (scene: Scene, move: SceneMove, by: string) => void,
): Scene {
  let scene = rules.sceneProcedure.open(opening, { id, by: opening.director });
  for (let count = 0; !scene.result; count++) {
    if (count > 1000) throw new Error("The scene does not end");
    const { by, move } = botMove(scene, random, style);
    const next = rules.sceneProcedure.apply(scene, move, { id: `${id}-${count}`, by });
    if (next instanceof Refusal) throw new Error(`${next.code}: ${JSON.stringify(move)}`);
    scene = next;
    watch?.(scene, move, by);
  }
  return scene;
}
