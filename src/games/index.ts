import type { Game } from "../play/game.ts";
import afterPie from "./after-pie/index.ts";
import edges from "./edges/index.ts";
import heroes from "./heroes/index.ts";
import pool from "./pool/index.ts";

/** Every game, in the order the host is offered them. The first is a new world's. */
export const games: Game[] = [edges, pool, afterPie, heroes];
