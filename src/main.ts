import { registerSelfCheck } from "./diagnostics/index.ts";
import { registerSystem } from "./foundry/register.ts";
import { games } from "./games/index.ts";
import { api } from "./public/api.ts";
import { meeting } from "./story/index.ts";

registerSystem(games, { meeting, api });
Hooks.once("init", registerSelfCheck);
