import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { HOPELESS_COUNT, LIMITS, MEGABYTE } from "../../rules/module/model.ts";
import { tooManyEntries, Unreadable } from "../../rules/module/problems.ts";

/** Deflate expands about a thousandfold at most, so one chunk overshoots the limit by a few megabytes at worst. */
const CHUNK_BYTES = 4096;

function join(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/**
 * Unpacks a .docx within the limit and packs it again uncompressed, so that the converter meets no byte that was not
 * counted. Bytes are counted as they come out, because the sizes that an archive declares may lie.
 */
export function repackWithinLimit(archive: Uint8Array): Uint8Array {
  const parts = new Map<string, Uint8Array>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw new Unreadable("damagedDocx");
      unpacked += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(file.name, join(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < archive.length; start += CHUNK_BYTES) {
    unzip.push(archive.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= archive.length);
    if (unpacked > LIMITS.unpackedBytes) {
      throw new Unreadable("unpackedTooLarge", null, { limit: LIMITS.unpackedBytes / MEGABYTE });
    }
  }
  if (parts.size > 0 && ![...parts.keys()].some((name) => name.startsWith("word/"))) {
    throw new Unreadable("unsupportedFormat", null, { format: parts.has("content.xml") ? "OpenDocument" : "ZIP" });
  }
  // Converting takes seconds for each megabyte, too long to wait for a refusal.
  const body = strFromU8(parts.get("word/document.xml") ?? new Uint8Array());
  const paragraphs = body.match(/<\/w:r>\s*<\/w:p>/g);
  if ((paragraphs?.length ?? 0) > HOPELESS_COUNT) throw tooManyEntries(null);
  if ((body.match(/<\/w:r>/g)?.length ?? 0) > HOPELESS_COUNT) throw new Unreadable("tooIntricate");
  return zipSync(Object.fromEntries(parts), { level: 0 });
}
