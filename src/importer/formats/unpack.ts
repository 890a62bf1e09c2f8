import { strFromU8, zipSync } from "fflate";
import JSZip from "jszip";
import { HOPELESS_COUNT, LIMITS, MEGABYTE } from "../../rules/module/model.ts";
import { tooManyEntries, Unreadable } from "../../rules/module/problems.ts";

declare module "jszip" {
  /** Documented, but missing from the library's types. */
  interface JSZipObject {
    internalStream(type: "uint8array"): JSZip.JSZipStreamHelper<Uint8Array<ArrayBuffer>>;
  }
}

/** Bytes are counted as they come out, because the sizes that an archive declares may lie. */
function unpack(file: JSZip.JSZipObject, room: number): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const stream = file.internalStream("uint8array");
  return new Promise((resolve, reject) => {
    stream.on("data", (chunk) => {
      room -= chunk.length;
      if (room >= 0) return void chunks.push(chunk);
      stream.pause();
      reject(new Unreadable("unpackedTooLarge", null, { limit: LIMITS.unpackedBytes / MEGABYTE }));
    });
    stream.on("error", reject);
    stream.on("end", () => resolve(new Blob(chunks).arrayBuffer().then((whole) => new Uint8Array(whole))));
    stream.resume();
  });
}

/**
 * Unpacks a .docx within the limit and packs it again uncompressed, so that the converter meets no byte that was not
 * counted.
 */
export async function repackWithinLimit(archive: Uint8Array): Promise<Uint8Array> {
  const parts = new Map<string, Uint8Array>();
  let room: number = LIMITS.unpackedBytes;
  for (const file of (await JSZip.loadAsync(archive)).filter((_path, { dir }) => !dir)) {
    const bytes = await unpack(file, room);
    room -= bytes.length;
    parts.set(file.name, bytes);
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
