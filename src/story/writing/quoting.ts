import { narrationDraft } from "../../play/words.ts";
import { refreshViews } from "../../ui/refresh.ts";
import { on } from "../../world/events.ts";
import { MARGINS_ID } from "../margins.ts";
import type { LabelledControl, Speech } from "../model.ts";
import { t } from "../strings.ts";
import { quoted, withBlock } from "./edits.ts";

/** Selecting words in a post offers to quote them. */

/** A tap on the offer ends the selection before it counts as a click. */
const LINGER_MS = 500;

let selected: { post: string; words: string } | null = null;
let lingering: ReturnType<typeof setTimeout> | undefined;

function select(next: typeof selected): void {
  const isSamePost = next?.post === selected?.post;
  selected = next;
  if (!isSamePost) refreshViews();
}

const postAt = (node?: Node | null) => node?.parentElement?.closest<HTMLElement>("[data-post]")?.dataset.post;

function onSelectionChange(this: Document): void {
  const selection = this.getSelection();
  const post = postAt(selection?.anchorNode);
  const words = post && selection?.toString().trim();
  clearTimeout(lingering);
  if (words && post) select({ post, words });
  else if (selected) lingering = setTimeout(() => select(null), LINGER_MS);
}

/** Foundry 14 can put a window in a document of its own. A listener that is there already is not added again. */
export const watchSelections = (): void =>
  on("drawn", ({ ownerDocument }) => ownerDocument.addEventListener("selectionchange", onSelectionChange));

/** Into the box under the story, or into an aside when there is none. */
function addQuote(quote: string, openAside: () => void, pressed?: HTMLElement): void {
  const field = pressed?.closest(".grani-story")?.querySelector<HTMLTextAreaElement>(".grani-writing textarea");
  if (field) {
    field.value = withBlock(field.value, quote);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.focus();
    return;
  }
  const aside = narrationDraft(MARGINS_ID);
  aside.onChange(withBlock(aside.value, quote));
  openAside();
}

/** A private post has none, since the quotation would go to everyone. */
export function quoteControl({ id, speaker, isPrivate }: Speech, openAside: () => void): LabelledControl | null {
  if (selected?.post !== id || isPrivate) return null;
  const run = (pressed?: HTMLElement) =>
    selected && addQuote(quoted(`**${speaker.name}:** ${selected.words}`), openAside, pressed);
  return { key: `quote-${id}`, label: t("story.post.quote"), run };
}
