import { corrected, type Correction } from "../rules/setting/corrections.ts";
import { changesBetween } from "../rules/setting/edits.ts";
import { PURPOSES, ROLES } from "../rules/setting/model.ts";
import type { Reading } from "../rules/setting/problems.ts";
import { readModuleText } from "./read.ts";
import { toMarkdown } from "./write.ts";

const ROLE_TAG = new RegExp(`\\{(?:${[...ROLES, ...PURPOSES].join("|")})\\}`, "g");

/**
 * The text that reads as corrected, so that a correction stays with its table whatever is typed next. A role is written
 * into its heading where that is enough; anything else rewrites the text as it was understood.
 */
export function correctText(
  source: string,
  { module, sources }: Extract<Reading, { ok: true }>,
  correction: Correction,
): { text: string; isRewritten: boolean } {
  const wanted = corrected(module, correction);
  if (correction.type === "role") {
    const [heading] = sources.tables[correction.table] ?? [];
    const tag = (line: string) => `${line.replace(ROLE_TAG, "").trimEnd()} {${correction.role}}`;
    const text = source
      .split("\n")
      .map((line, place) => (place + 1 === heading ? tag(line) : line))
      .join("\n");
    const reading = readModuleText(text);
    if (reading.ok && !changesBetween(reading.module, wanted)) return { text, isRewritten: false };
  }
  return { text: toMarkdown(wanted), isRewritten: true };
}
