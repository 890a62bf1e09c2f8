import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fills } from "../../../src/rules/edges/fills.ts";
import { counters } from "../../../src/rules/edges/model.ts";
import type { Scene } from "../../../src/rules/edges/scene/index.ts";
import { holderOf, moveAt, personalExits, present } from "../../../src/rules/edges/table/index.ts";
import { composeMove, composeOpening, FORMAT, OPENING, replay } from "../../../src/rules/log/index.ts";
import { BotGame } from "./game-bot.ts";

function checkInvariants(game: BotGame, scene: Scene) {
  const { table } = game;
  const held = table.seats.flatMap((seat) => seat.character ?? []);
  assert.equal(new Set(held).size, held.length, "nobody shares a personal character");
  assert.ok(held.every((id) => table.members[id]!.status === "playing"));
  assert.ok(table.seats.some((seat) => seat.player === table.director));
  for (const { id, tokens } of scene.opening.players) {
    assert.equal(table.tokens[id], tokens + (scene.result!.tokens[id] ?? 0), "no token is overspent");
  }
  for (const { id } of scene.parts) {
    const { parameters, goal, states } = game.figure(id);
    const { blueprint, sums } = game.sheets.get(id)!;
    const unclamped = parameters.map((_, box) =>
      goal
        ? blueprint.parameters[box]! + (sums.get(counters.parameter(box)) ?? 0)
        : blueprint.influence + (sums.get(counters.influence) ?? 0),
    );
    assert.deepEqual(unclamped, parameters, "every number stays from 1 to 9");
    assert.equal(new Set(states.map(({ name }) => name)).size, states.length, "no state is held twice");
    const hasWon = goal ? goal.ticks.every(Boolean) : parameters[0] === 9;
    const status = hasWon ? "won" : parameters.includes(1) ? "defeated" : "playing";
    assert.equal(table.members[id]!.status, status);
    assert.ok(status === "playing" || !holderOf(table, id));
  }
}

test("bots finish 1,000 whole games, at both paces and with deadlines, with no dead end or broken invariant", () => {
  for (let seed = 0; seed < 1000; seed++) {
    const game = new BotGame({
      seed,
      players: 2 + (seed % 5),
      style: seed % 4 ? "mixed" : "random",
      version: [1, 2][seed % 7],
      pace: seed % 3 ? "byPost" : "inOrder",
      announces: 0.7,
      ...(seed % 3 === 2 && { deadline: 1 + (seed % 2), absence: 0.3 }),
    });
    game.finish((scene) => checkInvariants(game, scene));
    expect(personalExits(game.table)).toBeGreaterThanOrEqual(3);
  }
});

const stored = (game: BotGame) => [
  [OPENING, composeOpening({}, { by: "" })],
  ...game.moves.map(({ move, by }, index) => [
    `m${index}`,
    JSON.stringify({
      v: FORMAT,
      is: "move",
      over: index ? [`m${index - 1}`] : [],
      seq: index + 1,
      by,
      rules: fills.latest,
      move,
    }),
  ]),
];

function replayed(game: BotGame, entries: string[][]) {
  const log = replay(game.procedure, "table", Object.fromEntries(entries));
  assert.ok(typeof log === "object");
  return log;
}

test("a table of 500 scenes replays to the state it was played to, looking up only the last", () => {
  const game = new BotGame({ seed: 1, players: 4, style: "random" });
  game.play("p0", { type: "playOn" });
  while (game.results.size < 500) game.turn();
  const { table } = game;
  let lookups = 0;
  const get = game.results.get.bind(game.results);
  game.results.get = (id) => (lookups++, get(id));
  const log = replayed(game, stored(game).reverse());
  expect(present(log.state, game.lookup)).toEqual(table);
  expect(log.lost).toEqual([]);
  expect(lookups).toBe(1);
});

test("of simultaneous moves the same ones count on every client, and one scene opens", () => {
  const game = new BotGame({ seed: 2, players: 3, style: "keen" });
  game.turn();
  const before = stored(game);
  const log = replayed(game, before);
  const cast = game.table.seats.map(({ player, character }) => ({ player, figure: character! }));
  const actions = [
    ["p1", { type: "open", scene: "x", kind: "faceOff", cast, exitsToEnd: 3 }],
    ["p1", { type: "open", scene: "y", kind: "faceOff", cast, exitsToEnd: 3 }],
    ["p2", { type: "pass", player: "p1" }],
    ["p9", { type: "join", name: "late" }],
  ] as const;
  fc.assert(
    fc.property(fc.shuffledSubarray(["w", "x", "y", "z"], { minLength: 4 }), (ids) => {
      const race = actions.map(([by, action], index) => [
        ids[index]!,
        composeMove(game.procedure, log, ids[index]!, moveAt(game.table, action), { by }) as string,
      ]);
      const after = replayed(game, [...before, ...race]);
      expect(replayed(game, [...race.toReversed(), ...before]).state).toEqual(after.state);
      expect(after.lost).toHaveLength(2);
      expect(after.state.seats).toHaveLength(4);
      expect(after.state.scene === null).toBe(after.state.director === "p2");
    }),
  );
});
