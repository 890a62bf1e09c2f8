import type { Palette } from "../rules/common/look.ts";
import { systemOf } from "./casts.ts";
import type { AspectKind } from "./data/kinds.ts";
import { typeOf, type GameActor, type GameItem } from "./documents.ts";
import type { OptionSet } from "./options.ts";
import { readSetting } from "./settings.ts";
import type { LazyView } from "./view/lazy.ts";
import type { Content } from "./view/parts.ts";

export interface SheetContext {
  actor: GameActor;
  /** Whether this user may change the actor at all. */
  editable: boolean;
  /** Edit mode, as against play mode. */
  editing: boolean;
  setEditing: (editing: boolean) => void;
}

export interface Bar {
  read: (actor: GameActor) => { value: number; max: number };
  set: (actor: GameActor, value: number) => Promise<unknown>;
}

export interface Wait {
  user: string;
  since: number | null;
}

export interface Registrable {
  register: () => void;
}

/** All that the shared layer knows of a game. */
export interface Game {
  id: string;
  title: () => string;
  /** One line for the host who is choosing a game. */
  blurb: () => string;
  /** Actor types of its own, besides `character`. */
  actorTypes?: string[];
  /** The item types and kinds of aspect that its sheets accept. */
  itemTypes: string[];
  aspectKinds?: AspectKind[];
  /** From `defineSection`, `defineLog` and `defineCard`. Nothing is registered unless it is listed here. */
  models: Registrable[];
  logs: Registrable[];
  cards: Registrable[];
  rolls: typeof CONFIG.Dice.rolls;
  options?: OptionSet;
  /** The numbers that the sheet shows, under the paths of their stored bases within `system.<id>`, for formulas. */
  rollData?: (actor: GameActor) => object;
  /** Each token of a monster is a figure of its own. Any other actor's tokens are linked to it. */
  isMonster?: (actor: GameActor) => boolean;
  /** Token bars, by name. */
  bars?: Record<string, Bar>;
  /** What macros can call as `game.system.api.roll(actor, name, argument)`. */
  macros?: Record<string, (actor: GameActor, argument: string) => Promise<unknown>>;

  /** Everything above the description. */
  sheet: LazyView<SheetContext>;
  /** The game's own fields on an item's sheet. */
  itemSheet?: (context: { item: GameItem; editing: boolean }) => Content;
  /** Players get their characters in the story window, and the game sets `user.character` itself. */
  seatsPlayers?: boolean;
  /** What a `@Table[name]` link does. */
  rollOnTable?: (name: string) => Promise<unknown>;
  /** Narrows Foundry's ownership. */
  mayEdit?: (actor: GameActor) => boolean;
  /** Takes over a dropped item of an accepted type, and resolves to true if it did, whether it added or refused it. */
  onItemDrop?: (actor: GameActor, item: GameItem) => Promise<boolean> | boolean;

  /** Why these changes may not be made to one of its actors, if they may not. */
  whyNotChange?: (actor: GameActor, changes: object) => string | null;
  /** Whether this user may read the secret blocks of the actor's description. By default, an owner may. */
  mayReadSecrets?: (actor: GameActor) => boolean;
  /** Whether the GM brought the actor on from their preparation. */
  wasBroughtOn?: (actor: GameActor) => boolean;

  palette: () => Palette;
  /** A few words for the story's button when the table is waiting for this user. */
  attention: () => string | null;
  /** The users whom the game cannot go on without, and since when. */
  awaited: () => Wait[];
  /** Gets the document that was dropped on the story window or the welcome. */
  onTableDrop: (document: foundry.abstract.Document.Any) => Promise<unknown>;
  /** The game's own steps in the host's welcome. */
  firstRun?: LazyView<void>;
  /** Runs once, as soon as the world plays this game or holds one of its actors. */
  whenInUse?: () => Promise<unknown>;
  /** Runs once the world has loaded, whichever game it plays. */
  ready?: () => unknown;
}

let registered: readonly Game[] = [];

export function registerGames(list: readonly Game[]): void {
  registered = list;
}

export const games = (): readonly Game[] => registered;

function gameById(id: unknown): Game {
  const found = registered.find((candidate) => candidate.id === id) ?? registered[0];
  if (!found) throw new Error("No game is registered.");
  return found;
}

/** The game that this world plays. */
export const currentGame = (): Game => gameById(readSetting("ruleset"));

export const gameOf = (actor: GameActor): Game =>
  registered.find(({ actorTypes }) => actorTypes?.includes(typeOf(actor))) ??
  gameById(systemOf(actor).ruleset || currentGame().id);

export const actorsOf = (gameId: string): GameActor[] =>
  game.actors.contents.filter((actor) => gameOf(actor).id === gameId);

/** The characters of a game that this user owns, their assigned one first. */
export const myCharacters = (gameId: string): GameActor[] =>
  actorsOf(gameId)
    .filter((actor) => actor.isOwner && typeOf(actor) === "character")
    .sort((a, b) => Number(b === game.user.character) - Number(a === game.user.character));
