import { Refusal } from "../../log/index.ts";
import type { Blueprint } from "../creation.ts";
import type { Exit, SceneResult } from "../model.ts";
import type { Frame } from "./moves.ts";

export interface Seat {
  player: string;
  /** Kept for when the user is deleted. */
  name: string;
  /** The personal character, or null while the player has yet to take one. */
  character: string | null;
}

/** A character or faction that has been brought to the table. */
export interface Member {
  id: string;
  kind: "character" | "faction";
  status: "playing" | "retired" | Exit["how"];
  /** The game in which its status last changed. */
  since: number;
  introduced: boolean;
  /** The move that made it from a blank actor. Null if it was adopted. */
  claim: { id: string; by: string; blueprint: Blueprint } | null;
}

export interface OpenScene extends Frame {
  id: string;
  director: string;
}

export interface PastScene extends OpenScene {
  game: number;
  /** A scene is lost when its log is missing or unreadable. */
  ending: SceneResult["ending"] | "lost";
}

export interface TableExit extends Exit {
  /** Whose personal character it was. Only these count towards the end of the game. */
  player: string | null;
}

export interface Table {
  game: number;
  /** In turn order. */
  seats: readonly Seat[];
  director: string | null;
  /** Kept for those who left too, so that sitting down again earns nothing. */
  tokens: Readonly<Record<string, number>>;
  members: Readonly<Record<string, Member>>;
  scene: OpenScene | null;
  past: readonly PastScene[];
  /** This game's exits. */
  exits: readonly TableExit[];
  playingOn: boolean;
}

export type TableRefusalCode =
  | "alreadySeated"
  | "notSeated"
  | "notYourTurn"
  | "turnMoved"
  | "sceneOpen"
  | "inScene"
  | "noTokens"
  | "claimed"
  | "unfinished"
  | "notInPlay"
  | "notACharacter"
  | "held"
  | "cannotReturnYet"
  | "gameOver"
  | "alreadyDone"
  | "castTooSmall"
  | "castRepeats"
  | "introduced"
  | "introductionCast"
  | "dealCast";

export type TableRefusal = Refusal<TableRefusalCode>;
export type Outcome = Table | TableRefusal;

export const refusal = (code: TableRefusalCode): TableRefusal => new Refusal(code);

export const EMPTY_TABLE: Table = {
  game: 1,
  seats: [],
  director: null,
  tokens: {},
  members: {},
  scene: null,
  past: [],
  exits: [],
  playingOn: false,
};

export const seatOf = (table: Table, player: string): Seat | undefined =>
  table.seats.find((seat) => seat.player === player);

/** The seat whose personal character this is. */
export const holderOf = (table: Table, figure: string): Seat | undefined =>
  table.seats.find((seat) => seat.character === figure);

export const inPlay = (table: Table, kind?: Member["kind"]): Member[] =>
  Object.values(table.members).filter((member) => member.status === "playing" && (!kind || member.kind === kind));

export const sharedCharacters = (table: Table): Member[] =>
  inPlay(table, "character").filter(({ id }) => !holderOf(table, id));

export const isCast = (table: Table, figure: string): boolean =>
  table.scene?.cast.some((part) => part.figure === figure) ?? false;

/** Every seat, going round the table from `player`. */
export function seatsFrom(table: Table, player: string): Seat[] {
  const start = Math.max(
    0,
    table.seats.findIndex((seat) => seat.player === player),
  );
  return [...table.seats.slice(start), ...table.seats.slice(0, start)];
}

export const playerAfter = (table: Table, player: string): string => seatsFrom(table, player)[1]?.player ?? player;

export const personalExits = (table: Table): number => table.exits.filter((exit) => exit.player !== null).length;

export const isOver = (table: Table, exitsToEnd: number): boolean =>
  !table.playingOn && personalExits(table) >= exitsToEnd;

export function withMember(table: Table, figure: string, change: Partial<Member>): Table {
  const member = table.members[figure];
  return member ? { ...table, members: { ...table.members, [figure]: { ...member, ...change } } } : table;
}

/** Takes a figure out of play, and away from whoever held it. */
export function withdraw(table: Table, figure: string, status: Member["status"]): Table {
  const seats = table.seats.map((seat) => (seat.character === figure ? { ...seat, character: null } : seat));
  return withMember({ ...table, seats }, figure, { status, since: table.game });
}
