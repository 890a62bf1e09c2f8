/** The ready palettes, emblems and colours. Settings and actors store these ids, so none is ever renamed. */

/** Each has a light and a dark form in styles/story/palettes.scss. The first is the plain one. */
export const PALETTES = ["ink", "cinnabar", "starlight", "noir", "forest", "sea", "dusk", "ember"] as const;

/** Names of pictures at game-icons.net (CC BY 3.0). The build makes their files. */
// prettier-ignore
export const EMBLEMS = [
  "bear-head", "wolf-head", "fox-head", "cat", "sitting-dog", "horse-head", "stag-head", "boar", "rabbit", "rat",
  "lion", "raven", "owl", "rooster", "swan", "eagle-emblem", "snake", "frog", "bee", "butterfly", "spider-alt",
  "octopus", "sperm-whale", "salmon", "dragon-head", "ghost", "crown", "imperial-crown", "laurel-crown", "jester-hat",
  "top-hat", "fedora", "pointy-hat", "hood", "domino-mask", "drama-masks", "visored-helm", "astronaut-helmet",
  "gas-mask", "robot-golem", "broadsword", "crossed-swords", "plain-dagger", "battle-axe", "bow-arrow", "revolver",
  "round-shield", "fist", "flying-flag", "quill-ink", "open-book", "scroll-unfurled", "wax-seal", "envelope",
  "newspaper", "key", "padlock", "two-coins", "cut-diamond", "scales", "hourglass", "pocket-watch", "magnifying-glass",
  "compass", "old-lantern", "candle-light", "ringing-bell", "lyre", "violin", "honey-jar", "pie-slice", "teapot",
  "wine-glass", "round-bottom-flask", "caduceus", "anvil", "gears", "spanner", "sewing-needle", "umbrella", "kite",
  "rolling-dices", "chess-knight", "crystal-ball", "castle", "church", "lighthouse", "factory", "modern-city", "house",
  "beehive", "sailboat", "anchor", "steam-locomotive", "rocket", "radar-dish", "ringed-planet", "sun", "moon",
  "polar-star", "snowflake-2", "flame", "big-wave", "lightning-trio", "mountains", "oak", "sprout", "wheat", "rose",
  "hearts", "all-seeing-eye", "death-skull",
] as const;

/** What an emblem is drawn on. All are dark enough for a pale picture, in either theme. */
export const COLOURS = {
  blue: "#3a5a86",
  rust: "#a5522a",
  moss: "#54632f",
  plum: "#6f3f66",
  teal: "#28666e",
  crimson: "#962c35",
  ochre: "#86640f",
  pine: "#27624a",
  violet: "#55498a",
  slate: "#4f5863",
} as const;

export type Palette = (typeof PALETTES)[number];
export type Emblem = (typeof EMBLEMS)[number];
export type Colour = keyof typeof COLOURS;

export interface Look {
  emblem: Emblem;
  colour: Colour;
}

export const isPalette = (id: unknown): id is Palette => PALETTES.some((palette) => palette === id);
export const isEmblem = (id: unknown): id is Emblem => EMBLEMS.some((emblem) => emblem === id);
export const isColour = (id: unknown): id is Colour => typeof id === "string" && Object.hasOwn(COLOURS, id);

export const COLOUR_IDS: readonly Colour[] = Object.keys(COLOURS).filter(isColour);

/** A look for a figure that has chosen none: the same on every client, for the same seed. */
export function lookFrom(seed: string, emblems: readonly Emblem[] = EMBLEMS): Look {
  let hash = 0;
  for (let index = 0; index < seed.length; index++) hash = (hash * 31 + seed.charCodeAt(index)) % 1_000_003;
  return {
    emblem: emblems[hash % emblems.length] ?? "quill-ink",
    colour: COLOUR_IDS[Math.floor(hash / EMBLEMS.length) % COLOUR_IDS.length] ?? "blue",
  };
}
