import { Buffer } from "buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { Unreadable } from "../../rules/setting/problems.ts";

const SAMPLE = 65_536;

/** `encoding` is the author's own choice, after a wrong guess. */
export function decodeText(bytes: Uint8Array, encoding?: string): { text: string; encoding: string } {
  const buffer = Buffer.from(bytes);
  const name = encoding ?? chardet.detect(buffer, { maxBytes: buffer.length }).encoding?.replace(/-SIG$/, "");
  if (!name || !iconv.encodingExists(name)) throw new Unreadable("notText");
  const text = iconv.decode(buffer, name);
  const sample = text.slice(0, SAMPLE);
  if ((sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > Math.max(1, sample.length / 50)) throw new Unreadable("notText");
  return { text, encoding: name };
}
