import { Unreadable } from "./problems.ts";

// Browsers and Node both have these, but the rules compile without either's types.
declare const TextDecoder: new (encoding: string) => {
  decode: (bytes: Uint8Array, options?: { stream: boolean }) => string;
};

declare const TextEncoder: new () => { encode: (text: string) => Uint8Array };

export const utf8Size = (text: string) => new TextEncoder().encode(text).length;

const SAMPLE_BYTES = 65_536;
const OTHER_FORMATS = { "%PDF": "PDF", "{\\rtf": "RTF", "\xD0\xCF\x11\xE0": "DOC" };

export const startsWith = (bytes: Uint8Array, signature: string) =>
  String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

// Outside stream mode, some releases of Node read Windows-1252 as Latin-1.
const decode = (bytes: Uint8Array, encoding: string) =>
  new TextDecoder(encoding).decode(bytes, { stream: encoding === "windows-1252" });

/** In UTF-16, every other byte of Latin or Cyrillic text is 0 or 4. */
function wideEncoding(sample: Uint8Array): string | undefined {
  if (startsWith(sample, "\xFF\xFE")) return "utf-16le";
  if (startsWith(sample, "\xFE\xFF")) return "utf-16be";
  const isHigh = (parity: number) =>
    sample.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 4)).length > sample.length / 3;
  if (isHigh(1)) return "utf-16le";
  return isHigh(0) ? "utf-16be" : undefined;
}

/** The right code page is the one that yields the commonest Russian letters, or else accents inside Latin words. */
function codePage(sample: Uint8Array): string {
  const windows = decode(sample, "windows-1251");
  if (count(windows, /[a-z][а-я]|[а-я][a-z]/gi) > count(windows, /[а-я]{2}/gi)) return "windows-1252";
  const score = (encoding: string) => count(decode(sample, encoding), /[оеаинтср]/gi);
  return ["koi8-r", "ibm866"].find((encoding) => score(encoding) > 1.3 * score("windows-1251") + 10) ?? "windows-1251";
}

function narrowText(bytes: Uint8Array): string {
  const text = decode(bytes, "utf-8");
  if (!text.includes("\uFFFD")) return text;
  // A few broken bytes among good UTF-8 are damage, which the reader reports by line.
  const isDamagedUtf8 = count(text, /[^\p{ASCII}\uFFFD]+/gu) > count(text, /\uFFFD+/g);
  return isDamagedUtf8 ? text : decode(bytes, codePage(bytes.subarray(0, SAMPLE_BYTES)));
}

export function decodeText(bytes: Uint8Array): string {
  for (const [signature, format] of Object.entries(OTHER_FORMATS)) {
    if (startsWith(bytes, signature)) throw new Unreadable("unsupportedFormat", null, { format });
  }
  const wide = wideEncoding(bytes.subarray(0, SAMPLE_BYTES));
  const text = wide ? decode(bytes, wide) : narrowText(bytes);
  const sample = text.slice(0, SAMPLE_BYTES);
  if (count(sample, /[^\P{Cc}\s]/gu) > Math.max(1, sample.length / 50)) throw new Unreadable("notText");
  return text;
}
