import { translator } from "../ui/i18n.ts";

export const { t, tn } = translator<typeof import("../../lang/story/story.en.json")>();

/** Whichever of these are given, on one line. */
export const dotted = (...pieces: (string | false | null | undefined)[]): string => pieces.filter(Boolean).join(" · ");
