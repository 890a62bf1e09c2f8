import { BotGame, type Kind, type Plan } from "../tests/rules/edges/game-bot.ts";
import type { Random } from "../tests/rules/edges/scene-bot.ts";

/** Prints the tables of docs/edges-balance.md. Usage: `npx tsx tools/edges-balance.ts [GAMES] [length|kinds|spreads]`. */

const GAMES = Number(process.argv[2] ?? 400);
if (!Number.isInteger(GAMES) || GAMES < 1) throw new Error("The number of games must be a whole number, 1 or more.");

const isWanted = (table: string) => (process.argv[3] ?? table) === table;
const share = (part: number, whole: number) => `${((100 * part) / (whole || 1)).toFixed(0)}%`;
const count = <Item>(items: readonly Item[], test: (item: Item) => boolean) => items.filter(test).length;

function print(title: string, head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`## ${title}\n\n${lines.join("\n")}\n`);
}

const play = (plan: Partial<Plan>) =>
  Array.from({ length: GAMES }, (_, seed) => new BotGame({ seed, players: 3, style: "keen", ...plan }).finish().table);

function overview(style: Plan["style"], players: number) {
  const tables = play({ style, players });
  const lengths = tables.map(({ past }) => past.length).sort((a, b) => a - b);
  const percentile = (part: number) => lengths[Math.floor(part * (lengths.length - 1))];
  const exits = tables.flatMap((table) => table.exits);
  const personal = exits.filter(({ player }) => player !== null);
  const scenes = tables.flatMap(({ past }) => past);
  const kinds = ["faceOff", "deal", "introduction"].map((kind) => count(scenes, (scene) => scene.kind === kind));
  const factions = (how: string) =>
    (count(exits, (exit) => exit.figure.startsWith("faction") && exit.how === how) / GAMES).toFixed(2);
  return [
    `${style}, ${players}`,
    `${percentile(0.5)} (${percentile(0.1)}–${percentile(0.9)})`,
    share(
      count(personal, ({ how }) => how === "won"),
      personal.length,
    ),
    kinds.map((number) => share(number, scenes.length)).join(" / "),
    `${factions("won")} / ${factions("defeated")}`,
  ];
}

/** How one player fares who differs from the other two. The seat changes from game to game. */
function trial(plan: (tested: string) => Partial<Plan>) {
  const exits = Array.from({ length: GAMES }, (_, seed) => {
    const tested = `p${seed % 3}`;
    const { table } = new BotGame({ seed, players: 3, style: "keen", ...plan(tested) }).finish();
    return table.exits.filter(({ player }) => player === tested);
  }).flat();
  return ["won", "defeated"].map((how) => (count(exits, (exit) => exit.how === how) / GAMES).toFixed(2));
}

const EVEN = { faceOff: 1, introduction: 1, deal: 1 };
const tastes: [string, Record<Kind, number>][] = [
  ["Like the others", EVEN],
  ["Only face-offs", { faceOff: 1, introduction: 0, deal: 0 }],
  ["Only Deals", { faceOff: 0, introduction: 0, deal: 1 }],
  ["Every Introduction on offer first", { ...EVEN, introduction: 1e6 }],
];

const spreads = ["4444", "5533", "7333", "6442", "6622", "8422"].map((digits) => Array.from(digits, Number));
const shuffled = (values: number[], random: Random) =>
  values
    .map((value) => ({ value, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ value }) => value);

if (isWanted("length"))
  print(
    "Length and endings",
    [
      "Bots, players",
      "Scenes: median (10–90%)",
      "Exits that are wins",
      "Face-off / Deal / Intro",
      "Factions won / fell",
    ],
    (["keen", "random"] as const).flatMap((style) => [2, 3, 4, 6].map((players) => overview(style, players))),
  );
if (isWanted("kinds"))
  print(
    "Kinds of scene",
    ["One player directs", "Their wins a game", "Their defeats a game"],
    tastes.map(([name, taste]) => [name, ...trial((tested) => ({ taste: (who) => (who === tested ? taste : EVEN) }))]),
  );
if (isWanted("spreads"))
  print(
    "Spreads of points",
    ["One player's spread", "Their wins a game", "Their defeats a game"],
    spreads.map((spread) => [
      spread.join("/"),
      ...trial((tested) => ({ spread: (who, random) => (who === tested ? shuffled(spread, random) : [4, 4, 4, 4]) })),
    ]),
  );
