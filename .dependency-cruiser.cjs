const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** A folder of src/ may import itself, the log, the runtime and what is `below` it. */
const layer = (name, below) =>
  forbid(
    `${name}-imports-only-what-is-below-it`,
    { path: `^src/${name}/` },
    { path: "^src/", pathNot: `^src/(${name}|${below}|runtime|rules/(log|common))/` },
  );

module.exports = {
  forbidden: [
    forbid("rules-are-pure", { path: "^src/rules/" }, { pathNot: "^src/rules/|node_modules/" }),
    forbid(
      "no-game-rules-in-another",
      { path: "^src/rules/([^/]+)/" },
      { path: "^src/rules/[^/]+/", pathNot: "^src/rules/($1|log|common|setting)/" },
    ),
    forbid(
      "runtime-knows-only-the-log",
      { path: "^src/runtime/" },
      { pathNot: "^src/(runtime|rules/(log|common))/|node_modules/" },
    ),
    layer("world", ""),
    layer("ui", "world"),
    layer("play", "world|ui"),
    layer("story", "world|ui|play|rules/evening"),
    layer("foundry", "world|ui|play|story"),
    forbid(
      "no-game-imports-another",
      { path: "^src/games/([^/]+)/" },
      {
        path: "^src/",
        pathNot: "^src/(world|ui|play|story|foundry|importer|games/$1|rules/($1|log|common|setting|evening))/",
      },
    ),
    forbid(
      "games-reach-foundry-only-through-world",
      { path: "^src/games/", pathNot: "^src/games/[^/]+/foundry/" },
      { path: "^src/foundry/|^src/games/[^/]+/foundry/" },
    ),
    forbid(
      "importer-knows-only-settings",
      { path: "^src/importer/" },
      { path: "^src/", pathNot: "^src/(importer/|rules/(setting/|common/|edges/creation))" },
    ),
    forbid("no-cycles", {}, { circular: true }),
    forbid("source-knows-no-tools", { path: "^src/" }, { path: "^(tools|tests)/" }),
  ],
  // TypeScript 7 has no JavaScript API, so swc reads the imports.
  options: { parser: "swc", doNotFollow: { path: "node_modules" } },
};
