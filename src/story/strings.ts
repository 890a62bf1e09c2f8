import { translator } from "../ui/i18n.ts";

export const { t, tn } = translator<typeof import("../../lang/story/story.en.json")>();

/** Whichever of these are given, on one line. */
export const dotted = (...pieces: (string | false | null | undefined)[]): string => pieces.filter(Boolean).join(" · ");

/** Whichever of these are given, each as a sentence. */
export const sentences = (...pieces: (string | false | undefined)[]): string =>
  pieces
    .flatMap((piece) => (piece && piece.trim()) || [])
    .map((piece) => piece.replace(/^./u, (first) => first.toUpperCase()) + (/[.!?…]["»”)]?$/.test(piece) ? "" : "."))
    .join(" ");
