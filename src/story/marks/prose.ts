import { reportingErrors } from "../../ui/notify.ts";
import { part, type Content } from "../../ui/parts.ts";
import { refreshViews } from "../../ui/refresh.ts";
import { world, type Readers } from "../../world/world.ts";
import { allBlocks, mayHaveMarks, plainBlocks, type Block } from "./blocks.ts";
import { FOUNDRY_HTML, write } from "./write.ts";

/** What a player wrote. `marked` is false for narration from before marks, which reads as it was typed. */
export interface Narration {
  text: string;
  marked: boolean;
}

let parseMarks: ((text: string) => Block[]) | undefined;
let loading: Promise<void> | undefined;

/** The parser is larger than the story window, so it is fetched only once some text has marks. */
export function loadMarks(): Promise<void> {
  loading ??= reportingErrors(async () => {
    ({ parseMarks } = await import("./parse.ts"));
    refreshViews();
  });
  return loading;
}

function nameLinks(block: Block, readers: Readers): void {
  if (block.kind !== "paragraph") return;
  for (const run of block.runs) if (run.uuid) run.text ||= world.nameOfLink(run.uuid, readers) ?? "";
}

/** Reads as typed until the parser has come: an export awaits `loadMarks` first. */
export function blocksOf({ text, marked }: Narration, readers: Readers = "table"): Block[] {
  if (!marked || !mayHaveMarks(text)) return plainBlocks(text);
  void loadMarks();
  const blocks = parseMarks?.(text) ?? plainBlocks(text);
  for (const block of allBlocks(blocks)) nameLinks(block, readers);
  return blocks;
}

/** A view draws the same few dozen posts again and again. */
const written = new Map<string, string>();
const MOST_REMEMBERED = 300;

/** Narration in the window or on a card. */
export function prose(narration: Narration): Content {
  const key = `${narration.marked && parseMarks !== undefined} ${narration.text}`;
  const html = written.get(key) ?? write(blocksOf(narration, "me"), FOUNDRY_HTML);
  if (written.size >= MOST_REMEMBERED) written.clear();
  written.set(key, html);
  return html && part("story/prose", { html });
}
