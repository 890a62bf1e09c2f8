import type { Palette } from "../rules/common/look.ts";
import type { Content } from "../ui/parts.ts";
import { systemOf } from "../world/casts.ts";
import type { Dropped, GameActor, GameItem } from "../world/records.ts";
import { world } from "../world/world.ts";
import type { AspectKind } from "./data/kinds.ts";
import type { OptionSet } from "./options.ts";
import { myAssigned } from "./people.ts";
import type { Ask, FollowUp } from "./waiting.ts";

export interface SheetMode {
  /** Whether this user may change the document at all. */
  editable: boolean;
  /** Edit mode, as against play mode. */
  editing: boolean;
  setEditing: (editing: boolean) => void;
}

export interface SheetContext extends SheetMode {
  actor: GameActor;
}

export interface Bar {
  read: (actor: GameActor) => { value: number; max: number };
  set: (actor: GameActor, value: number) => Promise<unknown>;
}

export interface Registrable {
  register: () => void;
}

/** What start-up needs of a game, whether or not the world plays it. */
export interface Game {
  id: string;
  title: () => string;
  /** One line for the host who is choosing a game. */
  blurb: () => string;
  palette: () => Palette;
  /** Actor types of its own, besides `character`. */
  actorTypes?: string[];
  /** The item types and kinds of aspect that its sheets accept. */
  itemTypes: string[];
  aspectKinds?: AspectKind[];
  /** From `defineSection` and `defineLog`. Nothing is registered unless it is listed here. */
  models: Registrable[];
  logs: Registrable[];
  options?: OptionSet;
  /** The numbers that the sheet shows, under the paths of their stored bases within `system.<id>`, for formulas. */
  rollData?: (actor: GameActor) => object;
  /** Each token of a monster is a figure of its own. Any other actor's tokens are linked to it. */
  isMonster?: (actor: GameActor) => boolean;
  /** Token bars, by name. */
  bars?: Record<string, Bar>;
  /** Players get their characters in the story window, and the game sets `user.character` itself. */
  seatsPlayers?: boolean;
  /** Narrows Foundry's ownership. */
  mayEdit?: (actor: GameActor) => boolean;
  /** Whether this user may read the secret blocks of the actor's description. By default, an owner may. */
  mayReadSecrets?: (actor: GameActor) => boolean;
  /** Whether the GM brought the actor on from their preparation. */
  wasBroughtOn?: (actor: GameActor) => boolean;
  /** Why these changes may not be made to one of its actors, if they may not. */
  whyNotChange?: (actor: GameActor, changes: object) => string | null;
  /** Imports the game's `views.ts`. Call it through `loadViews`. */
  views: () => Promise<{ default: GameViews }>;
}

/** The rest of a game, which is fetched once the world plays it or holds something of it. */
export interface GameViews {
  /** From each log's and each card's `drawnAs`. */
  cards: Registrable[];
  /** All that the table waits for, from anyone. It is called at each drawing, so its cost must not grow with play. */
  asks: () => Ask[];
  /** Those that are due now. It is called after each change, and likewise. */
  followUps?: () => FollowUp[];
  /** Everything above the description. */
  sheet: (context: SheetContext) => Content;
  /** What a character has done in the story, for its sheet. */
  past?: (actor: GameActor) => Content;
  /** The game's own fields on an item's sheet. */
  itemSheet?: (context: { item: GameItem; editing: boolean }) => Content;
  /** The game's own steps in the host's welcome. */
  firstRun?: () => Content;
  /** What macros can call as `game.system.api.roll(actor, name, argument)`. */
  macros: Record<string, (actor: GameActor, argument: string) => unknown>;
  /** What a `@Table[name]` link does. */
  rollOnTable?: (name: string) => Promise<unknown>;
  /** Takes over a dropped item of an accepted type, and resolves to true if it did, whether it added or refused it. */
  onItemDrop?: (actor: GameActor, item: GameItem) => Promise<boolean> | boolean;
  /** Gets what was dropped on the story window or the welcome. */
  onTableDrop: (dropped: Dropped) => Promise<unknown>;
  /** Why these changes may not be made to an item of one of its actors, if they may not. */
  whyNotChangeItem?: (item: GameItem, changes: object) => string | null;
  /** What must be written along with these changes to such an item. */
  alsoChangeItem?: (item: GameItem, changes: object) => object;
  /** Runs once, after the world has loaded, if it plays this game or holds one of its actors. */
  start?: () => unknown;
}

let registered: readonly Game[] = [];

export function registerGames(list: readonly Game[]): void {
  registered = list;
}

export const games = (): readonly Game[] => registered;

export function gameById(id: unknown): Game {
  const found = registered.find((candidate) => candidate.id === id) ?? registered[0];
  if (!found) throw new Error("No game is registered.");
  return found;
}

/** The game that this world plays. */
export const currentGame = (): Game => gameById(world.options.read("ruleset"));

export const gameOf = (actor: GameActor): Game =>
  registered.find(({ actorTypes }) => actorTypes?.includes(actor.type)) ??
  gameById(systemOf(actor).ruleset || currentGame().id);

export const actorsOf = (gameId: string): GameActor[] =>
  world.actors.all().filter((actor) => gameOf(actor).id === gameId);

/** The characters of a game that this user owns, their assigned one first. */
export const myCharacters = (gameId: string): GameActor[] =>
  actorsOf(gameId)
    .filter((actor) => actor.isOwner && actor.type === "character")
    .sort((a, b) => Number(b.id === myAssigned()) - Number(a.id === myAssigned()));
