import type { Generation } from "../shared/protocol.ts";

/** Ways to make the preview contradict an assumption, to prove that a check of that assumption can fail. */
export type Breakage =
  | "playersCannotAddPages"
  | "playersCannotEditPages"
  | "writesDoNotMerge"
  | "takenIdsOverwrite"
  | "htmlIsNotCleaned"
  | "rollsLoseOptions"
  | "queriesFail";

/** Read at each use, so a test may change them while the server runs. */
export interface Conditions {
  generation: Generation;
  /** Milliseconds added to each round trip. */
  latency: number;
  diceSoNice: boolean;
  breakages: Set<Breakage>;
}
