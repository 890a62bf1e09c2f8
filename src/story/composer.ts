import { MAX_NARRATION } from "../rules/log/index.ts";
import type { Draft } from "../ui/drafts.ts";
import { textArea } from "../ui/fields.ts";
import { formatNumber } from "../ui/i18n.ts";
import { button, part, type Button, type Content, type Control, type Part } from "../ui/parts.ts";

/** The form in which a move is written: the same in the story window and on a chat card. */

export interface Composer {
  /** Such as "Your move as Tretyak". */
  title: string;
  /** What this round asks. */
  prompt?: string;
  /** Choices that come before the words. */
  lead?: Content;
  narration?: { draft: Draft<string>; label: string; placeholder?: string; key?: string };
  /** Chips and fields under the words. */
  body?: Content;
  /** Lesser actions, in a row beside the main one. */
  links?: (Button | false | null | undefined)[];
  /** Says what it does, and who is next. */
  main?: Button | false | null;
}

export function composer({ narration, links = [], main, ...rest }: Composer): Part {
  const length = narration?.draft.value.length ?? 0;
  const count = `${formatNumber(length)} / ${formatNumber(MAX_NARRATION)}`;
  return part("story/composer", {
    ...rest,
    field:
      narration &&
      textArea({
        ...narration.draft,
        key: narration.key ?? "narration",
        label: narration.label,
        placeholder: narration.placeholder,
        hideLabel: true,
        hint: length > MAX_NARRATION * 0.9 ? count : undefined,
      }),
    links: links.map((link) => link && button({ style: "quiet", ...link })),
    main: main && button({ style: "primary", ...main }),
  });
}

/** Something a figure can bring to bear, in its own words, with its price. */
export interface Chip extends Control {
  label: string;
  price?: string;
}

export const chips = (label: string, items: readonly Chip[]): Content =>
  items.length > 0 && part("story/chips", { label, items });
