/** The games of the demo world, by the id that `grani preview --game` takes. */
export const GAMES = ["edges", "pool", "afterPie", "heroes"] as const;

export const GAME_SETTING = "grani.ruleset";
