import * as example from "../example/index.ts";

const modules = import.meta.glob(
  ["../../src/{world,ui,play,story,games,public}/**/*.ts", "!**/foundry/**", "!**/*.d.ts"],
  { eager: true },
);

/** All of Grani that knows no Foundry, by path, such as "play/ledger/ledger". */
export const src = Object.fromEntries([
  ...Object.entries(modules).map(([path, module]) => [path.replace(/^.*src\/|\.ts$/g, ""), module]),
  ["example", example],
]);
