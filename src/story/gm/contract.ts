import type { GenericSchema } from "valibot";
import type { Ask, FollowUp } from "../../play/waiting.ts";
import type { Emblem } from "../../rules/common/look.ts";
import type { Figure } from "../../rules/evening/moves.ts";
import type { Call } from "../../rules/evening/procedure.ts";
import type { Effect } from "../../rules/log/effects.ts";
import type { Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import type { Composer } from "../composer.ts";
import type { CastGroup, Happening, Occasion, Role, ShowComposer, Side, Speech } from "../model.ts";
import type { Evening } from "./evening.ts";

/** What a game with a GM tells the shared part about itself. `Terms` say how hard a called roll is. */
export interface EveningViews<Terms = unknown, Data = unknown> {
  evening: Evening<Data>;
  /** For the title page of a game that has no adventure. */
  cover: Emblem;
  /** The finished characters from whom a roll can be called. */
  party: () => GameActor[];
  cast: () => CastGroup[];
  /** A player's character in the book's cast. */
  role: (actor: GameActor) => Pick<Role, "about" | "fate">;
  /** The game's own buttons, under the cast. */
  tools: () => Content;
  terms: Editable<Terms>;
  /** The form in which a player answers a call. `words` gives what they have written, for `Evening.record`. */
  answer: (call: Call<Terms>, actor: GameActor, words: () => string) => Pick<Composer, "body" | "links" | "main">;
  /** A way to roll without waiting for the GM. */
  ownRoll: (actor: GameActor) => Content;
  data: GenericSchema<unknown, Data>;
  /** How a result reads. Undefined leaves it out. */
  describe: (data: Data, actor: Figure | undefined, key: string) => ResultPost | undefined;
  /** How a result that was just rolled or made reads in chat. Undefined posts no card. */
  resultCard?: (data: Data, key: string) => ResultCard | undefined;
  /** What the game itself waits for, besides calls and the words of results. */
  asks?: () => Ask[];
  followUps?: () => FollowUp[];
  /** What to store with the end of a session, for the game's follow-ups. */
  sessionData?: () => unknown;
  /** What stands under the last post and may still change, such as a clock. */
  standing?: () => Content;
  /** Those who are in a conflict of the game's own, such as a contest. */
  sides?: () => FigureSide[];
  /** The game's own part of the GM's screen, such as clocks. Nothing, while it has none. */
  onScreen?: () => Content;
  /** What the last card of a session holds, such as milestones or experience. */
  sessionEnd?: () => Content;
  /** Preparation that only this game has. */
  piece?: Piece;
}

/** For what is drawn apart from the composer and may lead to it: the GM's screen, the preparation and a person's page. */
export type ScreenViews = EveningViews & { showComposer: ShowComposer };

export type FigureSide = Pick<Side, "wants" | "holds" | "thrown" | "turn"> & { figure: Figure };

export interface ResultCard {
  /** Plain text, for the message itself. */
  summary: string;
  record: Content;
  /** Shown under it while it is the newest card. */
  live?: Content;
}

/** A value that the GM sets in a form, and that an adventure may hold ready. */
export interface Editable<Value> {
  /** Every field has a default, so that `{}` gives a blank value. */
  schema: GenericSchema<unknown, Value>;
  fields: (value: Value, onChange: (value: Value) => unknown, key: string) => Content;
  /** One line, such as "Difficulty 3, heroic". */
  summary: (value: Value) => string;
}

export interface Piece<Value = unknown> extends Editable<Value> {
  /** Such as "Conflict". */
  title: () => string;
  /** Pass `prepared` on to `Evening.record`, which marks the piece as played. */
  play: (name: string, value: Value, prepared: string) => Promise<unknown>;
}

type Unsigned<Post> = Omit<Post, "id" | "by" | "player" | "at" | "extra">;

/** How a result reads in the story. */
export type ResultPost = (
  ({ kind: "roll" } & Pick<Speech, "intent" | "dice" | "mechanics">) | Unsigned<Happening> | Unsigned<Occasion>
) & {
  words?: WordsWanted;
  /** Made only when the post is drawn, and not each time that the asks are listed. */
  controls?: () => Content;
  /** It is still being played, and may yet ask for words. */
  isPending?: boolean;
};

/** A result asks for its words from whoever the rules name. Play goes on without them. */
export interface WordsWanted {
  /** `player` is whoever plays the result's actor. */
  from: "gm" | "player";
  prompt: string;
  /** The game's own fields under the box. Keep what is typed in them in `askDraft(askId, name)`. */
  fields?: (askId: string) => Content;
  /** What those fields add to the move that holds the words. */
  adds?: (askId: string) => { effects?: Effect[]; data?: unknown };
}
