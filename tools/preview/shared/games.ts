/** The games of the demo world, by the id that `grani preview --game` takes. */
export const GAMES = {
  edges: "Edges of Events",
  pool: "Blackbird Pie",
  afterPie: "After P.I.E",
  heroes: "Codex of Heroes",
};

export const GAME_SETTING = "grani.ruleset";
