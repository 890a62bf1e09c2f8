import { trusted, untyped } from "../../foundry/casts.ts";
import { reportingErrors } from "../../foundry/notify.ts";
import { part, type Content } from "../../foundry/view/parts.ts";
import { refreshViews } from "../../foundry/view/refresh.ts";
import { mayHaveMarks, plainBlocks, type Block } from "./blocks.ts";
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

const documentName = (uuid: string) => trusted<{ name?: string } | null>(fromUuidSync(untyped(uuid), { strict: false }))?.name;

function nameLinks(block: Block): void {
  if (block.kind === "quote") block.blocks.forEach(nameLinks);
  else if (block.kind === "list") block.items.flat().forEach(nameLinks);
  else for (const run of block.runs) if (run.uuid) run.text ||= documentName(run.uuid) ?? "";
}

/** Reads as typed until the parser has come: an export awaits `loadMarks` first. */
export function blocksOf({ text, marked }: Narration): Block[] {
  if (!marked || !mayHaveMarks(text)) return plainBlocks(text);
  void loadMarks();
  const blocks = parseMarks?.(text) ?? plainBlocks(text);
  blocks.forEach(nameLinks);
  return blocks;
}

/** Narration in the window or on a card. */
export const prose = (narration: Narration): Content =>
  narration.text && part("story/prose", { html: write(blocksOf(narration), FOUNDRY_HTML) });
