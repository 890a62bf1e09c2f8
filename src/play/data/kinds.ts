export const ASPECT_KINDS = ["concept", "flaw", "virtue", "quality", "flag", "trait"] as const;
export const POLARITIES = ["positive", "negative"] as const;
export type AspectKind = (typeof ASPECT_KINDS)[number];
export type Polarity = (typeof POLARITIES)[number];
