import { registerSelfCheck } from "./diagnostics/index.ts";
import { registerSystem } from "./foundry/register.ts";
import afterPie from "./games/after-pie/foundry/index.ts";
import edges from "./games/edges/foundry/index.ts";
import heroes from "./games/heroes/foundry/index.ts";
import { games } from "./games/index.ts";
import pool from "./games/pool/foundry/index.ts";
import { api } from "./public/api.ts";

registerSystem({ games, sides: [edges, pool, afterPie, heroes], api });
Hooks.once("init", registerSelfCheck);
