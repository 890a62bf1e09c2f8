import { registerSelfCheck } from "./diagnostics/index.ts";
import { registerSystem } from "./foundry/register.ts";
import { games } from "./games/index.ts";
import * as rules from "./rules/index.ts";

registerSystem(games, rules);
Hooks.once("init", registerSelfCheck);
