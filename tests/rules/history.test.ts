import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { afterPie, edges, heroes, pool } from "../../src/public/rules.ts";
import { fills as afterPieFills } from "../../src/rules/after-pie/fills.ts";
import { fills as edgesFills } from "../../src/rules/edges/fills.ts";
import { replay } from "../../src/rules/log/index.ts";
import { settingProcedure } from "../../src/rules/setting/setting-library.ts";
import { fills as poolFills } from "../../src/rules/pool/fills.ts";
import { Race } from "../runtime/edges-race.ts";

/** What was played under a release, and what is played today, against rules that are yet to come. */

const fixture = (name) => JSON.parse(gunzipSync(readFileSync(`tests/fixtures/format-1/${name}.json.gz`)).toString());
const [games, randomLogs] = [fixture("edges-games"), fixture("random-logs")];

const PROCEDURES = [
  settingProcedure,
  edges.sceneProcedure,
  pool.rollProcedure,
  pool.contestProcedure,
  pool.tableProcedure,
  heroes.clock,
  heroes.advance,
  heroes.sessionEnd,
  afterPie.blows,
];

function replayAll(logs) {
  const replays = new Map();
  const table = edges.tableProcedure((id) => replays.get(id)?.state.result ?? null);
  const tableLast = logs.toSorted((a, b) => Number(a.kind === table.kind) - Number(b.kind === table.kind));
  for (const { id, kind, entries } of tableLast) {
    replays.set(
      id,
      replay(
        [table, ...PROCEDURES].find((procedure) => procedure.kind === kind),
        id,
        entries,
      ),
    );
  }
  return replays;
}

function expectAsReleased(replayed, { id, expected }) {
  const { steps, closed, effects, lost, state } = replayed;
  const found = {
    steps: steps.map((step) => step.id),
    closed,
    result: state.result,
    effects: [...effects, ...steps.flatMap(({ entry }) => entry.effects ?? [])],
    lost: lost.map((entry) => entry.id),
  };
  expect(found, id).toMatchObject(expected);
}

test("twenty whole games of format 1 end as they did", () => {
  for (const { table, scenes, final } of games) {
    const replays = replayAll([table, ...scenes]);
    for (const log of [table, ...scenes]) expectAsReleased(replays.get(log.id), log);
    const { tokens, exits, past, director } = edges.present(
      replays.get(table.id).state,
      (id) => replays.get(id).state.result,
    );
    expect({ tokens, exits, scenes: past.length, director }).toMatchObject(final);
  }
});

test("400 logs of format 1, with their races and take-backs, count the moves that they did", () => {
  const replays = replayAll(randomLogs);
  for (const log of randomLogs) expectAsReleased(replays.get(log.id), log);
});

function altered(value) {
  if (typeof value === "function") return () => expect.unreachable("A stored move was played under a later version.");
  if (typeof value === "object")
    return Array.isArray(value)
      ? []
      : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, altered(inner)]));
  return typeof value === "number" ? value + 1 : !value;
}

test("no change to a fill changes a stored game of either format", { timeout: 120_000 }, async () => {
  const today = await Promise.all(
    [1, 2].map(async (seed) => [...(await new Race(seed).run(400)).world.stored.pages.values()]),
  );
  const worlds = [
    ...games.slice(0, 4).map(({ table, scenes }) => [table, ...scenes]),
    randomLogs.slice(0, 120),
    ...today,
  ];
  const read = () =>
    JSON.stringify(worlds.map((logs) => [...replayAll(logs).values()].map(({ state, effects }) => [state, effects])));
  const before = read();
  for (const versions of [edgesFills, poolFills, afterPieFills]) {
    for (const [name, value] of Object.entries(versions.current)) {
      versions.published.push({ ...versions.current, [name]: altered(value) });
      expect(read() === before, name).toBe(true);
      versions.published.pop();
    }
  }
});
