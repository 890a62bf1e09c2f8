import { benchModule } from "./module.ts";
import { benchMoves } from "./moves.ts";
import { benchOdds } from "./odds.ts";

const figures = [...(await benchOdds()), ...(await benchModule()), ...(await benchMoves())];

if (process.argv.includes("--json")) console.log(JSON.stringify(figures, null, 2));
else console.table(figures.map((figure) => ({ ...figure, value: Number(figure.value.toPrecision(3)) })));
