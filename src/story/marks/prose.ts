import { escape as escapeHtml } from "html-escaper";
import type { FoundName } from "../../rules/common/name-finder.ts";
import { deriveId } from "../../rules/log/index.ts";
import { listDraft } from "../../ui/drafts.ts";
import { part, type Content, type Control } from "../../ui/parts.ts";
import { world, type Readers } from "../../world/world.ts";
import { mentionsIn } from "../mentions.ts";
import { t } from "../strings.ts";
import { allBlocks, isWebAddress, plainBlocks, type Block, type Picture } from "./blocks.ts";
import { parseMarks } from "./parse.ts";
import { plainText } from "./plain.ts";
import { FOUNDRY_HTML, write, type Markup } from "./write.ts";

/** What a player wrote. `marked` is false for narration from before marks, which reads as it was typed. */
export interface Narration {
  text: string;
  marked: boolean;
}

/** Gives links and spoilers the names that their author left out. */
function fillInNames(block: Block, readers: Readers): void {
  if (block.kind === "spoiler") block.title ||= t("story.prose.spoiler");
  if (block.kind !== "paragraph") return;
  for (const run of block.runs) if (run.uuid) run.text ||= world.nameOfLink(run.uuid, readers) ?? "";
}

export function blocksOf({ text, marked }: Narration, readers: Readers = "table"): Block[] {
  if (!marked) return plainBlocks(text);
  const blocks = parseMarks(text);
  for (const block of allBlocks(blocks)) fillInNames(block, readers);
  return blocks;
}

/** Narration for an alert, a copy or an excerpt: without marks, and with its spoilers covered. */
export const plainWords = (narration: Narration): string => plainText(blocksOf(narration));

/** The spoilers and the pictures from other sites that this reader has asked for, the newest last. */
const opened = () => listDraft("story.opened");
const MOST_OPENED = 200;

function toggle(name: string): void {
  const { value, onChange } = opened();
  onChange(value.includes(name) ? value.filter((other) => other !== name) : [...value, name].slice(-MOST_OPENED));
}

function withMentions(text: string): string {
  let [html, done] = ["", 0];
  for (const { start, end } of mentionsIn(text)) {
    html += `${FOUNDRY_HTML.text(text.slice(done, start))}<b class="grani-mention">${FOUNDRY_HTML.text(text.slice(start, end))}</b>`;
    done = end;
  }
  return html + FOUNDRY_HTML.text(text.slice(done));
}

/** The caption is the alt text too, and is read out once. */
const figure = ({ src, caption }: Picture) =>
  `<figure><img src="${escapeHtml(src)}" alt="${escapeHtml(caption)}" loading="lazy" referrerpolicy="no-referrer">` +
  `${caption && `<figcaption aria-hidden="true">${FOUNDRY_HTML.text(caption)}</figcaption>`}</figure>`;

type Opener = Control & { label: string; look: "opener" | "name" };

/** The names that lead to pages. */
export interface NameLinks {
  /** Changes whenever they do. */
  version: string;
  namesIn: (text: string) => FoundName[];
  open: (id: string) => unknown;
}

/** Stands in the HTML for a button, which only a template can bind. A writer's own `<` is escaped by then. */
const OPENER = /<!--(\d+)-->/;

/** Only the first time that a post names someone is a link. */
function withNames(text: string, links: NameLinks, identity: () => string, openers: Opener[]): string {
  let [html, done] = ["", 0];
  for (const { start, end, id } of links.namesIn(text)) {
    const key = `to-known-${id}-${identity()}`;
    if (text[start - 1] === "@" || openers.some((opener) => opener.key === key)) continue;
    const place = openers.push({ key, label: text.slice(start, end), look: "name", run: () => links.open(id) }) - 1;
    html += `${withMentions(text.slice(done, start))}<!--${place}-->`;
    done = end;
  }
  return html + withMentions(text.slice(done));
}

/** What is closed is not on the page at all, so nothing can read it out, find it or fetch it. */
function windowMarkup(identity: () => string, openers: Opener[], links?: NameLinks): Markup {
  const opener = (label: string, name?: string) => {
    const key = `open-${identity()}-${openers.length}`;
    const pressed = opened().value.includes(name ?? key);
    const mark = `<!--${openers.push({ key, label, look: "opener", pressed, run: () => toggle(name ?? key) }) - 1}-->`;
    return { mark, isOpen: pressed };
  };
  return {
    ...FOUNDRY_HTML,
    text: (text) => (links ? withNames(text, links, identity, openers) : withMentions(text)),
    spoiler(inner) {
      const { mark, isOpen } = opener(t("story.prose.spoiler"));
      return isOpen ? `${mark} <span class="grani-spoiled">${inner}</span>` : mark;
    },
    fold(inner, title) {
      const { mark, isOpen } = opener(title);
      return `<p>${mark}</p>${isOpen ? `<div class="grani-spoiled">${inner}</div>` : ""}`;
    },
    picture(picture) {
      const { src, caption } = picture;
      if (!isWebAddress(src)) return figure(picture);
      const site = URL.canParse(src) ? new URL(src).host : src;
      const { mark, isOpen } = opener(t("story.prose.picture", { site }), src);
      return isOpen ? `<p>${mark}</p>${figure(picture)}` : `<p>${mark} ${FOUNDRY_HTML.text(caption)}</p>`;
    },
  };
}

/** A view draws the same few dozen posts again and again. */
const drawn = new Map<string, Content>();
const MOST_REMEMBERED = 300;

/** Narration in the window or on a card. An `id` tells it from another with the same words. */
export function prose(narration: Narration & { id?: string }, links?: NameLinks): Content {
  const key = [links && [links.version, narration.id], narration.marked, narration.text].join(" ");
  const known = drawn.get(key);
  if (known !== undefined) return known;
  const openers: Opener[] = [];
  let identity: string | undefined;
  const markup = windowMarkup(() => (identity ??= deriveId(narration.id ?? "", narration.text)), openers, links);
  const html = write(blocksOf(narration, "me"), markup);
  const pieces = html
    .split(OPENER)
    .map((piece, at) => (at % 2 === 0 ? { html: piece } : { opener: openers[Number(piece)] }));
  const content = html && part("story/prose", { pieces });
  if (drawn.size >= MOST_REMEMBERED) drawn.clear();
  if (openers.every(({ look }) => look === "name")) drawn.set(key, content);
  return content;
}
