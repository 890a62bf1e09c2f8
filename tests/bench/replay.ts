import { fills } from "../../src/rules/edges/fills.ts";
import { sceneProcedure } from "../../src/rules/edges/scene/index.ts";
import { composeOpening, OPENING, replay } from "../../src/rules/log/index.ts";
import { figure, opening } from "../rules/edges/scene-setup.ts";
import { compare, timed, type Figure } from "./figures.ts";
import { Written } from "./history.ts";

/** A scene of posts, of which every `takenBack`th is taken back. */
function sceneOf(posts: number, takenBack: number) {
  const first = composeOpening(opening([figure("ann"), figure("bob")]), { by: "ann", at: 0, rules: fills.latest });
  const scene = new Written(sceneProcedure, "scene", { [OPENING]: first });
  const [{ player }] = scene.log.state.parts;
  for (let post = 1; post <= posts; post++) {
    const id = scene.append({ kind: "say" }, player);
    if (post % takenBack === 0) scene.takeBack(id, player);
  }
  return () => replay(sceneProcedure, "scene", scene.entries);
}

/** The megabytes that a replayed log keeps alive. */
function kept(read: () => unknown): number {
  const used = () => (globalThis.gc(), process.memoryUsage().heapUsed);
  const before = used();
  const logs = Array.from({ length: 5 }, read);
  return (used() - before) / logs.length / 1e6;
}

export async function benchReplay(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [what, every] of Object.entries({ "no take-backs": Infinity, "every third taken back": 3 })) {
    const [small, large] = [sceneOf(1000, every), sceneOf(10_000, every)];
    const name = `A cold replay, 10,000 posts against 1,000, ${what}`;
    figures.push(await compare(name, timed(small), timed(large), "about 10"));
    figures.push({ name: `Its memory, ${what}`, value: kept(large) / kept(small), unit: "×", target: "about 10" });
  }
  return figures;
}
