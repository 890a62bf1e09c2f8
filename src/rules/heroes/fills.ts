// Everything that we supplied where the text of Codex of Heroes is missing. Correct it here if the pages turn up.

/** The value at which a bought facet starts. The player names it. */
export const NEW_FACET_VALUE = 1;

/** Facets that can be bought beyond the first three: there is a fourth, and no fifth. */
export const BOUGHT_FACETS = ["fourth"] as const;
