/** The heavy half of setting modules. Reach it through `loadReader`, which keeps it out of the start-up bundle. */
import { decodeText, startsWith, utf8Size } from "./decode.ts";
import { LIMITS } from "./model.ts";
import { parseModule } from "./parse.ts";
import { failure, fileTooLarge, type Failure, type Reading, type Warning } from "./problems.ts";

export { toMarkdown } from "./write.ts";

/** Reads Markdown, plain text or forum BBCode. Bad input is a result, never an exception. */
export function readModuleText(text: string): Reading {
  try {
    if (text.length > LIMITS.fileBytes || utf8Size(text) > LIMITS.fileBytes) throw fileTooLarge();
    return { ok: true, ...parseModule(text) };
  } catch (thrown) {
    return failure(thrown);
  }
}

/** The text in a file, whose kind is told by its bytes and not its name. Line numbers refer to this text. */
export async function fileToText(
  bytes: Uint8Array,
): Promise<{ ok: true; text: string; warnings: Warning[] } | Failure> {
  try {
    if (bytes.length > LIMITS.fileBytes) throw fileTooLarge();
    if (!startsWith(bytes, "PK\x03\x04")) return { ok: true, text: decodeText(bytes), warnings: [] };
    const { docxToText } = await import("./docx.ts");
    return { ok: true, ...(await docxToText(bytes)) };
  } catch (thrown) {
    return failure(thrown);
  }
}

export async function readModuleFile(bytes: Uint8Array): Promise<Reading> {
  const file = await fileToText(bytes);
  if (!file.ok) return file;
  const reading = readModuleText(file.text);
  return reading.ok ? { ...reading, warnings: [...file.warnings, ...reading.warnings] } : reading;
}
