import { Refusal } from "../../log/index.ts";
import type { Blueprint } from "../creation.ts";
import { defaultOptions, fills, type Fills } from "../fills.ts";
import { FATE, type Exit, type Pace, type Seal } from "../model.ts";
import { Chain } from "./chain.ts";
import type { About, Frame, Plan } from "./moves.ts";

export const STARTING_TOKENS = 2;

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
  introductions: number;
  /** The move that made it from a blank actor. Null if it was adopted. */
  claim: { id: string; by: string; blueprint: Blueprint; source?: string } | null;
  /** Once its setting has been left: whether that set it aside, so that it comes back with the setting. */
  isParked?: boolean;
  /** From its recall until its next scene: the move that brought it back, and a winner's new goal. */
  recalled?: { id: string; goal: string };
}

/** A scene framed ahead. Its id is that of the move which stored it. */
export interface PlannedScene extends Plan {
  id: string;
  director: string;
}

export interface OpenScene extends Frame {
  id: string;
  /** Its place in its game. An abandoned scene shares it with the next. */
  number: number;
  director: string;
  /** Who plays in it. */
  players: readonly string[];
  /** Whose fate tokens it keeps count of. */
  seated: readonly string[];
  /** Set if it was framed ahead. */
  plan?: PlannedScene;
  /** The library's text that it is played in. Older scenes do not say. */
  setting?: string | null;
}

export interface PastScene extends OpenScene {
  game: number;
  /** The result's, unless the table has reverted the scene. */
  ending: Seal["ending"];
  result: Seal;
  exits: readonly TableExit[];
  /** What a revert restores. */
  before: Pick<Table, "playingOn" | "playedOnFrom" | "deeds" | "lowered">;
}

export interface Interlude {
  id: string;
  title: string;
  players: readonly string[];
  game: number;
  /** How many scenes the table had closed when it began. */
  after: number;
  isOpen: boolean;
}

/** What earned a tick. */
export interface Deed {
  goal: string;
  box: number;
  text: string;
  scene: string;
}

export interface TableExit extends Exit {
  /** Whose personal character it was. Only these count towards the end of the game. */
  player: string | null;
  scene: string;
  deeds: readonly Deed[];
}

/** An epilogue or an account that a player has been asked for. */
export interface Owed {
  player: string;
  about: About;
}

export interface Table {
  game: number;
  /** The version of the rules that this game is played under. Its first scene decides. */
  rules: number | null;
  /** In turn order. */
  seats: readonly Seat[];
  director: string | null;
  /** Kept for those who left too, so that sitting down again earns nothing. */
  tokens: Readonly<Record<string, number>>;
  members: Readonly<Record<string, Member>>;
  scene: OpenScene | null;
  past: Chain<PastScene>;
  /** For each game, the index in `past` of its first scene. */
  gameStarts: Chain<number>;
  /** The figures whose last scene was reverted or lost. */
  undone: readonly string[];
  /** By figure, oldest first. A deed stays when its tick is cleared, until the box is ticked again. */
  deeds: Readonly<Record<string, readonly Deed[]>>;
  /** This game's exits. */
  exits: readonly TableExit[];
  /** The option, as it was when the last scene opened. */
  exitsToEnd: number;
  playingOn: boolean;
  /** For each game that was played on past its end: the index in `past` of the first scene after the end. */
  playedOnFrom: Readonly<Record<number, number>>;
  /** Oldest first, from any game. */
  owed: readonly Owed[];
  /** The library's text that the factions have last followed. */
  setting?: string | null;
  /** The players who have asked to break this game off for a new one. */
  wantNewGame: readonly string[];
  /** Null until the table has chosen. Read it with `paceOf`. */
  pace: Pace | null;
  /** In days; 0 is none. */
  deadline: number;
  /** At most one for each player. */
  plans: readonly PlannedScene[];
  interludes: Chain<Interlude>;
  /** The characters whom a scene of this game has lowered. */
  lowered: readonly string[];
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
  | "picked"
  | "unfinished"
  | "notInPlay"
  | "notACharacter"
  | "held"
  | "cannotReturnYet"
  | "gameOver"
  | "notOver"
  | "notRevertible"
  | "tokensChanged"
  | "giftInScene"
  | "alreadyDone"
  | "castTooSmall"
  | "castRepeats"
  | "introduced"
  | "introductionCast"
  | "dealCast"
  | "notByPost"
  | "notInInterlude"
  | "notNext"
  | "planChanged";

export type TableRefusal = Refusal<TableRefusalCode>;
export type TableOrRefusal = Table | TableRefusal;

export const refusal = (code: TableRefusalCode): TableRefusal => new Refusal(code);

export const EMPTY_TABLE: Table = {
  game: 1,
  rules: null,
  seats: [],
  director: null,
  tokens: {},
  members: {},
  scene: null,
  past: new Chain(),
  gameStarts: new Chain<number>().and(0),
  undone: [],
  deeds: {},
  exits: [],
  exitsToEnd: defaultOptions.exitsToEnd,
  playingOn: false,
  playedOnFrom: {},
  owed: [],
  wantNewGame: [],
  pace: null,
  deadline: 0,
  plans: [],
  interludes: new Chain(),
  lowered: [],
};

export function nextSceneNumber({ past, game }: Table): number {
  const last = past.at(-1);
  if (last?.game !== game) return 1;
  return last.number + (last.ending === "abandoned" ? 0 : 1);
}

export const gameFills = (table: Table): Fills => fills.of(table.rules ?? fills.latest);

export const isUndone = (scene?: Pick<Seal, "ending">): boolean =>
  scene?.ending === "reverted" || scene?.ending === "lost";

/** The seated players, without Fate. */
export const people = (table: Table): string[] => table.seats.flatMap(({ player }) => (player === FATE ? [] : player));

/** A game that began before there was a choice keeps the author's order, and Fate answers at once anyway. */
export const mayPlayByPost = (table: Table): boolean => gameFills(table).playsByPost && !seatOf(table, FATE);

export const paceOf = (table: Table): Pace => (mayPlayByPost(table) && table.pace) || "inOrder";

export const mayBeIntroduced = (table: Table, figure: string): boolean =>
  (table.members[figure]?.introductions ?? 0) < gameFills(table).introductionsPerFigure;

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
