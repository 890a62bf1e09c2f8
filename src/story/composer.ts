import type { Draft } from "../ui/drafts.ts";
import { button, part, type Button, type Content, type Control, type Part } from "../ui/parts.ts";
import { privateButton } from "./private-posts.ts";
import { writingField } from "./writing/field.ts";

/** The form in which a move is written: the same in the story window and on a chat card. */

export interface Composer {
  /** Such as "Your move as Tretyak". */
  title: string;
  /** What this round asks. */
  prompt?: string;
  /** Choices that come before the words. */
  lead?: Content;
  narration?: { draft: Draft<string>; label: string; placeholder?: string; key?: string; mayBePrivate?: false };
  /** Chips and fields under the words. */
  body?: Content;
  /** Lesser actions, in a row beside the main one. */
  links?: (Button | false | null | undefined)[];
  /** Says what it does, and who is next. */
  main?: Button | false | null;
}

export function composer({ narration, links = [], main, ...rest }: Composer): Part {
  const privately = narration && narration.mayBePrivate !== false && privateButton(narration.draft);
  const action = privately || main;
  return part("story/composer", {
    ...rest,
    field: narration && writingField({ mayBePrivate: true, ...narration, key: narration.key ?? "narration" }),
    links: links.map((link) => link && button({ style: "quiet", ...link })),
    main: action && button({ style: "primary", ...action }),
  });
}

/** Something a figure can bring to bear, in its own words, with its price. */
export interface Chip extends Control {
  label: string;
  price?: string;
}

export const chips = (label: string, items: readonly Chip[]): Content =>
  items.length > 0 && part("story/chips", { label, items });
