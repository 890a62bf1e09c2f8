import type { Origin } from "../../log/index.ts";
import { scoreOf, type Placed } from "../dice.ts";
import type { Figure, SceneOpening, SceneResult } from "../model.ts";
import type { ArsenalUse, Goal, Outcome, Price } from "./moves.ts";

/** The rounds of a face-off after its framing. An Introduction or a Deal has only a climax and a last word. */
export const ROUNDS = ["opening", "goals", "stakes", "climax", "verdict", "aftermath", "lastWord"] as const;
export type Round = (typeof ROUNDS)[number] | "peace" | "closed";

/** A participant. */
export interface Part {
  id: string;
  player: string;
  /** With every change made in this scene so far. */
  figure: Figure;
  goal: Goal | null;
  raise: Goal | null;
  dice: readonly number[];
  rerolled: boolean;
  placed: Placed | null;
  bonus: number;
  penalty: number;
  usedAspects: readonly string[];
  timesWeakened: number;
  orders: { noStakes: boolean; keepBest: boolean };
}

export interface Verdict {
  /** "level" awaits a draw; "deadlock" is level even on the faces, so nobody gets a goal. */
  kind: "win" | "tieBreak" | "level" | "draw" | "deadlock";
  /** The winner, or those who are level. Everybody else has lost. */
  top: readonly string[];
  /** The winner's extra outcomes, less those cancelled. */
  extra: number;
}

/** What a move did, for its record card and the chronicle. */
export type SceneEvent =
  | { kind: "called" | "peace" | "arrived" | "agreedToAbandon" | "staysOn" }
  | { kind: "goal" | "raise"; part: string; goal: Goal }
  | { kind: "dice"; part: string; dice: readonly number[] }
  | { kind: "noStakes"; part: string }
  | { kind: "arsenal"; part: string; use: ArsenalUse }
  | { kind: "fifth"; part: string; price: Price }
  | { kind: "reroll" | "struck"; part: string; state: string }
  | { kind: "placed"; part: string; placed: Placed; score: number }
  | { kind: "draw"; part: string; agree: boolean }
  | { kind: "verdict"; verdict: Verdict }
  | { kind: "paid"; part: string; parameter: number }
  | { kind: "outcome"; part: string; outcome: Outcome }
  | { kind: "forfeit"; part: string; count: number }
  | { kind: "orders"; part: string; orders: Part["orders"] }
  | { kind: "skipped"; player: string }
  | { kind: "handed"; part: string; to: string }
  | { kind: "closed"; result: SceneResult };

export interface Beat extends Origin {
  events: SceneEvent[];
}

export interface Scene {
  id: string;
  opening: SceneOpening;
  /** Changes only when the director's last part is handed over. */
  director: string;
  round: Round;
  /** Whose go it is in this round: an index into `speakers` in the opening, into `parts` after it. */
  turn: number;
  /** In turn order. */
  parts: Part[];
  verdict: Verdict | null;
  /** Fate tokens earned less spent, by user id. */
  tokens: Readonly<Record<string, number>>;
  /** The players who have agreed to abandon the scene. */
  leaving: readonly string[];
  /** One for each move. */
  beats: Beat[];
  result: SceneResult | null;
}

/**
 * A copy that a move may change. The rules assign to the fields of the copy, its parts and their figures, and never
 * change anything deeper in place.
 */
export function draftOf(scene: Scene, { id, by }: Origin): Scene {
  const parts = scene.parts.map((part) => ({ ...part, figure: { ...part.figure } }));
  return { ...scene, parts, beats: [...scene.beats, { id, by, events: [] }] };
}

export function note(draft: Scene, event: SceneEvent): void {
  draft.beats.at(-1)?.events.push(event);
}

export function begin(draft: Scene, round: Round): void {
  draft.round = round;
  draft.turn = 0;
}

export const partOf = (scene: Scene, id: string | null): Part | undefined => scene.parts.find((part) => part.id === id);

/** Everybody who plays in the scene, from the director on. */
export const speakers = (scene: Scene): string[] => [
  ...new Set([scene.director, ...scene.parts.map((part) => part.player)]),
];

export const isFaceOff = (scene: Scene): boolean => scene.opening.kind === "faceOff";

export const hasDice = (scene: Scene): boolean => scene.parts.some((part) => part.dice.length > 0);

/** Ticks and extra outcomes cannot be won against oneself. */
export const isOpposed = (scene: Scene, part: Part): boolean =>
  scene.parts.some(({ player }) => player !== part.player);

export const hasLost = (scene: Scene, part: Part): boolean => scene.verdict?.top.includes(part.id) === false;

export function winnerOf({ verdict, parts }: Scene): Part | undefined {
  const isWon = verdict?.kind === "win" || verdict?.kind === "tieBreak";
  return isWon ? parts.find(({ id }) => verdict.top.includes(id)) : undefined;
}

export const modifierOf = (part: Part): number => part.bonus - part.penalty;

export const partScore = (part: Part): number => scoreOf(part.placed?.hand.length ?? 0, modifierOf(part));

export const tokensOf = (scene: Scene, player: string): number =>
  (scene.opening.players.find(({ id }) => id === player)?.tokens ?? 0) + (scene.tokens[player] ?? 0);

export function addTokens(draft: Scene, player: string, amount: number): void {
  draft.tokens = { ...draft.tokens, [player]: (draft.tokens[player] ?? 0) + amount };
}
