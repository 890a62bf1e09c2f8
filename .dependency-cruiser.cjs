const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("rules-are-pure", { path: "^src/rules/" }, { pathNot: "^src/rules/|node_modules/" }),
    forbid(
      "no-game-rules-in-another",
      { path: "^src/rules/([^/]+)/" },
      { path: "^src/rules/[^/]+/", pathNot: "^src/rules/($1|log|common)/" },
    ),
    forbid(
      "runtime-knows-only-the-log",
      { path: "^src/runtime/" },
      { pathNot: "^src/(runtime|rules/(log|common))/|node_modules/" },
    ),
    forbid(
      "foundry-layer-knows-no-game",
      { path: "^src/foundry/" },
      { path: "^src/", pathNot: "^src/(foundry|runtime|rules/(log|common))/" },
    ),
    forbid(
      "no-game-imports-another",
      { path: "^src/games/([^/]+)/" },
      { path: "^src/", pathNot: "^src/(foundry|story|importer|games/$1|rules/($1|log|common|setting|evening))/" },
    ),
    forbid(
      "story-knows-no-game",
      { path: "^src/story/" },
      { path: "^src/", pathNot: "^src/(story|foundry|runtime|rules/(log|common|evening))/" },
    ),
    forbid(
      "importer-knows-only-settings",
      { path: "^src/importer/" },
      { path: "^src/", pathNot: "^src/(importer|rules/(setting|common))/" },
    ),
    forbid("no-cycles", {}, { circular: true }),
    forbid("source-knows-no-tools", { path: "^src/" }, { path: "^(tools|tests)/" }),
  ],
  // TypeScript 7 has no JavaScript API, so swc reads the imports.
  options: { parser: "swc", doNotFollow: { path: "node_modules" } },
};
