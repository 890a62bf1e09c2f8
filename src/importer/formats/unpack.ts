import { strFromU8, strToU8, zipSync } from "fflate";
import JSZip from "jszip";
import { HOPELESS_COUNT, LIMITS, MEGABYTE } from "../../rules/setting/model.ts";
import { fileTooLarge, tooManyEntries, Unreadable } from "../../rules/setting/problems.ts";
import { checkBulk, excessOf, MOST } from "./bulk.ts";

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

/** The parts that hold or lead to the text. Pictures, fonts and charts lie in other folders. */
const WORDS = /^(?:\[Content_Types\]\.xml|_rels\/\.rels|word\/(?:_rels\/)?[^/]+\.(?:xml|rels))$/;
/** Most of a real document's markup only says how it looks or who edited it, and would take most of the memory. */
const LOOKS =
  /<w:(?:rFonts|sz|szCs|lang|color|spacing|ind|jc|i|iCs|bCs|u|shd|rtl|noProof|proofErr|tcW|top|left|bottom|right|between)(?: [^<>]*)?\/>| (?:w:rsid\w{1,9}|w14:\w{4}Id|xml:space)="\w*"/g;

/**
 * Unpacks a .docx within the limit and packs its words again uncompressed, so that the converter meets no byte that was
 * not counted.
 */
export async function repackWithinLimit(archive: Uint8Array): Promise<Uint8Array> {
  const files = (await JSZip.loadAsync(archive)).filter((_path, { dir }) => !dir);
  if (files.length > MOST.wordParts) throw new Unreadable("tooIntricate");
  const parts = new Map<string, string>();
  let room: number = LIMITS.unpackedBytes;
  for (const file of files) {
    const bytes = await unpack(file, room);
    room -= bytes.length;
    if (WORDS.test(file.name)) parts.set(file.name, strFromU8(bytes).replace(LOOKS, ""));
  }
  const names = files.map(({ name }) => name);
  if (names.length > 0 && !names.some((name) => name.startsWith("word/"))) {
    throw new Unreadable("unsupportedFormat", null, { format: names.includes("content.xml") ? "OpenDocument" : "ZIP" });
  }
  // Converting takes seconds for each megabyte, too long to wait for a refusal.
  const all = [...parts.values()].join("");
  if (excessOf(all, /<\/w:r>\s*<\/w:p>/g, HOPELESS_COUNT) !== undefined) throw tooManyEntries(null);
  checkBulk(all, /<[^/]|=\s*["']/g, MOST.wordNodes);
  if (all.replace(/<[^<>]*>/g, "").length > LIMITS.fileBytes) throw fileTooLarge();
  return zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)])), { level: 0 });
}
