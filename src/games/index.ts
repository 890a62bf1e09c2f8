import type { Game } from "../foundry/game.ts";

const found = import.meta.glob<Game>("./*/index.ts", { eager: true, import: "default" });
const ORDER = ["edges", "pool", "afterPie", "heroes"];

/** Every game, in the order the host is offered them. The first is a new world's. */
export const games: Game[] = Object.values(found).sort((a, b) => ORDER.indexOf(a.id) - ORDER.indexOf(b.id));
