import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { counters } from "../../../src/rules/edges/model.ts";
import { partScore, sceneProcedure, tokensOf, waitingFor, type Scene } from "../../../src/rules/edges/scene/index.ts";
import { composeMove, composeOpening, OPENING, replay } from "../../../src/rules/log/index.ts";
import { seeded } from "../../../src/rules/common/random.ts";
import { botMove, playScene } from "./scene-bot.ts";
import { anyOpening, figure, opening } from "./scene-setup.ts";

function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

function brokenLimits(scene: Scene): string[] {
  const limits = {
    "waits exactly while open": (waitingFor(scene) === null) === (scene.result !== null),
    "tokens are never negative": scene.opening.players.every(({ id }) => tokensOf(scene, id) >= 0),
    "extra outcomes are never negative": (scene.verdict?.extra ?? 0) >= 0,
    "parameters stay from 1 to 9": scene.parts.every((part) => part.figure.parameters.every((n) => n >= 1 && n <= 9)),
    "scores stay in range": scene.parts.every((part) => partScore(part) >= 0 && partScore(part) <= 4 + part.bonus),
    "no more than five dice": scene.parts.every(({ dice }) => dice.length <= 5),
    "no state is held twice": scene.parts.every(({ figure: { states } }) =>
      (["name", "id"] as const).every((key) => new Set(states.map((state) => state[key])).size === states.length),
    ),
  };
  return Object.entries(limits).flatMap(([limit, holds]) => (holds ? [] : [limit]));
}

test("random legal play always ends, within every limit, and never alters an earlier state", () => {
  const seen = new Set<string>();
  const property = fc.property(anyOpening, fc.integer(), (start, seed) => {
    freeze(v.parse(sceneProcedure.opening, start) && start);
    const end = playScene(start, "scene", seeded(seed), {
      version: [1, 2][Math.abs(seed) % 5],
      watch(scene) {
        freeze(scene);
        expect(brokenLimits(scene)).toEqual([]);
      },
    });
    seen.add(end.result!.ending).add(end.verdict?.kind ?? "played");
  });
  fc.assert(property, { numRuns: 600 });
  expect([...seen]).toEqual(expect.arrayContaining(["peace", "abandoned", "win", "tieBreak", "draw"]));
});

test("the effects turn each figure of the opening into that of the close", () => {
  const property = fc.property(anyOpening, fc.integer(), (start, seed) => {
    const end = playScene(start, "scene", seeded(seed), { styleOf: () => "keen" });
    for (const { figure: before } of start.cast) {
      const after = end.parts.find(({ id }) => id === before.id)!.figure;
      const effects = end.result!.effects.filter(({ actor }) => actor === before.id);
      const sums = new Map<string, number>();
      for (const effect of effects)
        if (effect.kind === "add") sums.set(effect.counter, (sums.get(effect.counter) ?? 0) + effect.by);
      const counter = (box: number) => (before.kind === "faction" ? counters.influence : counters.parameter(box));
      const ids = (kind: string) => effects.flatMap((e) => (e.kind === kind && "item" in e ? [e.item.id] : []));
      expect(before.parameters.map((value, box) => value + (sums.get(counter(box)) ?? 0))).toEqual(after.parameters);
      expect(before.goal?.ticks.map((tick, box) => Number(tick) + (sums.get(counters.tick("goal", box)) ?? 0))).toEqual(
        after.goal?.ticks.map(Number),
      );
      const kept = before.states.map(({ id }) => id).filter((id) => !ids("lose").includes(id));
      expect([...kept, ...ids("gain")]).toEqual(after.states.map(({ id }) => id));
    }
  });
  fc.assert(property, { numRuns: 200 });
});

test("clients that lag and race reach one state, in any order of delivery", () => {
  let lost = 0;
  const property = fc.property(anyOpening, fc.integer(), (start, seed) => {
    const random = seeded(seed);
    const entries = [[OPENING, composeOpening(start, { by: "A", rules: 3 })] as const] as (readonly [string, string])[];
    const read = (delivered: typeof entries) => {
      const log = replay(sceneProcedure, "scene", Object.fromEntries(delivered));
      if (typeof log === "string") throw new Error(log);
      return log;
    };
    while (!read(entries).closed) {
      const log = read(entries.slice(0, Math.max(1, entries.length - (random() < 0.25 ? 2 : 0))));
      if (log.closed) continue;
      const { by, move } = botMove(log.state, random);
      const id = random().toString(36).slice(2);
      const entry = composeMove(sceneProcedure, log, id, move, { by });
      expect(entry).toMatch(/^\{/);
      entries.push([id, entry as string]);
    }
    const shuffled = entries.map((entry) => ({ entry, place: random() })).sort((a, b) => a.place - b.place);
    const log = read(entries);
    expect(read(shuffled.map(({ entry }) => entry)).state).toEqual(log.state);
    expect(log.effects).toEqual(log.state.result!.effects);
    expect(brokenLimits(log.state)).toEqual([]);
    lost += log.lost.length;
  });
  fc.assert(property, { numRuns: 40 });
  expect(lost).toBeGreaterThan(0);
});

test("an opening whose cast does not suit its kind is unreadable", () => {
  const [a, b] = [figure("a"), figure("b")];
  const bad = [
    opening([a]),
    opening([a, a]),
    opening([a, b], { kind: "deal" }),
    opening([a, b], { kind: "introduction" }),
  ];
  expect(bad.filter((start) => v.is(sceneProcedure.opening, start))).toEqual([]);
});
