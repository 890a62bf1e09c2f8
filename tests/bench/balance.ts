import { parseArgs } from "node:util";
import { speakers } from "../../src/rules/edges/scene/index.ts";
import { BotGame, type Plan } from "../rules/edges/game-bot.ts";

/** The pace of Edges of Events, as bots play it. docs/edges-balance.md says what each figure means. */

const { values } = parseArgs({ options: { json: { type: "boolean" }, games: { type: "string", default: "1500" } } });
const GAMES = Number(values.games);
if (!Number.isInteger(GAMES) || GAMES < 1) throw new Error("--games takes a whole number, 1 or more.");

const count = <Item>(items: readonly Item[], test: (item: Item) => boolean) => items.filter(test).length;
const rounded = (value: number) => Math.round(value * 1000) / 1000;

/** The seat under test changes from game to game. */
const testedIn = (seed: number) => `p${seed % 3}`;

function play(plan: (seed: number) => Partial<Plan>) {
  return Array.from({ length: GAMES }, (_, seed) => {
    const voices: number[] = [];
    const game = new BotGame({ seed, players: 3, style: "mixed", ...plan(seed) });
    const { exits } = game.finish((scene) => voices.push(speakers(scene).length)).table;
    return { exits, voices, wins: count(exits, ({ player, how }) => player === testedIn(seed) && how === "won") };
  });
}

const winsOf = (games: { wins: number }[]) => rounded(games.reduce((sum, { wins }) => sum + wins, 0) / GAMES);

const ONLY_DEALS = { faceOff: 0, introduction: 0, deal: 1 };
const mixed = play(() => ({}));
const dealsOnly = play((seed) => ({ taste: (player) => (player === testedIn(seed) ? ONLY_DEALS : undefined) }));
const soloExits = play(() => ({ players: 1 })).flatMap(({ exits }) => exits.filter(({ player }) => player !== null));
const voices = mixed.flatMap((game) => game.voices);
const hasFallen = ({ figure, how }) => figure.startsWith("faction") && how === "defeated";

const figures = {
  medianScenes: mixed.map((game) => game.voices.length).sort((a, b) => a - b)[Math.floor(GAMES / 2)],
  mixedWins: winsOf(mixed),
  dealsOnlyWins: winsOf(dealsOnly),
  twoVoiceShare: rounded(count(voices, (heard) => heard > 1) / voices.length),
  factionFallShare: rounded(count(mixed, ({ exits }) => exits.some(hasFallen)) / GAMES),
  soloWinShare: rounded(count(soloExits, ({ how }) => how === "won") / soloExits.length),
};

if (values.json) console.log(JSON.stringify(figures));
else console.table(figures);
