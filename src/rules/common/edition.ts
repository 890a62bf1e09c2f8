import * as v from "valibot";
import { deriveId, type Procedure, type Step } from "../log/index.ts";

/** The editing pass: how a table wants its book to differ from the record of its game. None of it is a move of the game. */

export const LINE_LIMIT = 500;
export const BOOK_LINES = ["title", "authors", "dedication"] as const;
export const ROLE_LINES = ["about", "fate"] as const;

const id = v.pipe(v.string(), v.nonEmpty());
const line = v.pipe(v.string(), v.trim(), v.maxLength(LINE_LIMIT));

/** `of` is a scene, a part or the whole campaign. Empty words give back what the record has. */
const moveSchema = v.variant("type", [
  v.object({ type: v.literal("line"), of: id, line: v.picklist(BOOK_LINES), words: line }),
  v.object({ type: v.literal("role"), of: id, role: id, line: v.picklist(ROLE_LINES), words: line }),
  v.object({ type: v.literal("name"), of: id, speaker: id, isNamed: v.boolean() }),
  v.object({ type: v.literal("omit"), of: id, post: id, isOmitted: v.boolean() }),
  // The words of these two are the move's narration. A passage with no `after` opens its chapter.
  v.object({ type: v.literal("reword"), of: id, post: id }),
  v.object({ type: v.literal("passage"), of: id, after: v.optional(id) }),
]);

export type EditionMove = v.InferOutput<typeof moveSchema>;
export type EditionStep = Step<EditionMove, object>;
export type BookLine = (typeof BOOK_LINES)[number];
export type RoleLine = (typeof ROLE_LINES)[number];

/** Any edit is legal, and the last one to each thing stands. */
export const editionProcedure: Procedure<object, EditionMove, object, never> = {
  kind: "story.edition",
  opening: v.object({}),
  move: moveSchema,
  open: () => ({}),
  apply: () => ({}),
};

export interface SignedText {
  by: string;
  authorName: string;
  text: string;
  marked: boolean;
}

export interface AddedPassage extends SignedText {
  /** The same through every change of its words. */
  id: string;
}

const key = (...names: string[]) => JSON.stringify(names);

/** The edits that stand in one scene, part or campaign. */
export class Edits {
  /** The post at which the last edit was made, if it was made at one. */
  lastPost: string | undefined;
  private readonly lines = new Map<string, string>();
  private readonly switches = new Map<string, boolean>();
  /** Words are kept by their author, so nobody's can replace another's. */
  private readonly rewordings = new Map<string, SignedText>();
  private readonly passages = new Map<string | undefined, Map<string, AddedPassage>>();

  constructor(steps: readonly (SignedText & { move: EditionMove | null })[]) {
    for (const { move, by, authorName, text, marked } of steps) {
      if (move) this.take(move, { by, authorName, text, marked });
    }
  }

  private take(move: EditionMove, words: SignedText): void {
    if (move.type === "passage") this.lastPost = move.after;
    else this.lastPost = "post" in move ? move.post : undefined;
    if (move.type === "line") this.lines.set(move.line, move.words);
    else if (move.type === "role") this.lines.set(key(move.role, move.line), move.words);
    else if (move.type === "name") this.switches.set(key("name", move.speaker), move.isNamed);
    else if (move.type === "omit") this.switches.set(key("omit", move.post), move.isOmitted);
    else if (move.type === "reword") this.rewordings.set(key(move.post, words.by), words);
    else {
      const here = this.passages.get(move.after) ?? new Map<string, AddedPassage>();
      here.set(words.by, { ...words, id: deriveId(move.after ?? "", words.by) });
      this.passages.set(move.after, here);
    }
  }

  line(name: BookLine): string {
    return this.lines.get(name) ?? "";
  }

  roleLine(role: string, name: RoleLine): string {
    return this.lines.get(key(role, name)) ?? "";
  }

  isNamed(speaker: string): boolean {
    return this.switches.get(key("name", speaker)) ?? false;
  }

  isOmitted(post: string): boolean {
    return this.switches.get(key("omit", post)) ?? false;
  }

  /** Only what the post's own author wrote counts. */
  rewording(post: string, author: string): SignedText | undefined {
    const words = this.rewordings.get(key(post, author));
    return words?.text.trim() ? words : undefined;
  }

  /** The posts that have passages after them. */
  followed(): string[] {
    return [...this.passages.keys()].filter((post) => post !== undefined);
  }

  passagesAfter(post?: string): AddedPassage[] {
    return [...(this.passages.get(post)?.values() ?? [])].filter(({ text }) => text.trim());
  }
}
