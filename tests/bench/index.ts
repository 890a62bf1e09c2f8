import { fileURLToPath } from "node:url";
import { readWorld } from "../../tools/preview/server/world.ts";
import { messageSizes } from "../browser/support/sizes.ts";
import { benchJoining } from "./joining.ts";
import { benchModule } from "./module.ts";
import { benchMoves } from "./moves.ts";
import { benchOdds } from "./odds.ts";

const played = readWorld(fileURLToPath(new URL("../fixtures/world-format-1.json", import.meta.url)));
const largest = Math.max(...messageSizes(played)) / 1000;

const figures = [
  ...(await benchOdds()),
  ...(await benchModule()),
  ...(await benchMoves()),
  ...(await benchJoining(played)),
  { name: "Largest message beyond its narration", value: largest, unit: "KB", target: "under 2" },
];

if (process.argv.includes("--json")) console.log(JSON.stringify(figures, null, 2));
else console.table(figures.map((figure) => ({ ...figure, value: Number(figure.value.toPrecision(3)) })));
