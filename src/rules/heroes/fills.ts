import { Versions } from "../log/index.ts";

/** What we supplied where the text of Codex of Heroes is missing. If the pages turn up, add a version. */
const V1 = {
  /** The value at which a bought facet starts. The player names it. */
  newFacetValue: 1,
};

export const fills = new Versions([V1]);
