import fc from "fast-check";
import { expect, test } from "vitest";
import { experienceOf } from "../../../src/rules/pool/character-actions.ts";
import { tableProcedure } from "../../../src/rules/pool/index.ts";
import { newestFirst } from "../../../src/rules/pool/career.ts";
import { stillEarned } from "../../../src/rules/pool/sessions.ts";
import { careerOf } from "../../../src/rules/pool/table.ts";
import { ann, bob, play, quality, totals } from "./support.ts";

const MINUTE = 60_000;
const run = (...moves) => play(tableProcedure, {}, ...moves);
const act = (actor, step, deed) => ({ type: "act", deeds: [{ actor, step, deed }] });
const start = { type: "start", at: 0 };
const award = (amount, ...actors) => ({ type: "award", actors, amount, reason: "" });
const mail = (amount, ownDie = false) => ({ type: "fanMail", actors: [ann, bob], amount, ownDie });
const give = (to, held = 1) => ({ type: "give", to, held });
const item = { id: "old", type: "quality", name: "Pilot", system: { description: "Flies" } };
const growth = (price) => ({
  type: "grow",
  change: "raise",
  before: item,
  after: quality(0, 0, 0),
  price,
  paid: 3,
  reason: "",
});

test("time suggests experience by the half hour and fan mail by the hour, less what was given", () => {
  const due = (state, session, id, now) =>
    ["award", "fanMail"].map((grant) => stillEarned(grant, session, careerOf(state, id), now * MINUTE));
  const running = { number: 2, startedAt: 0, endedAt: null };
  const ended = { ...running, endedAt: 155 * MINUTE };
  expect(due(run(), running, "ann", 59)).toEqual([1, 0]);
  expect(due(run(), running, "ann", -300)).toEqual([0, 0]);
  expect(due(run(), ended, "ann", 900)).toEqual([5, 2]);
  const given = run({ ...award(9, bob), session: 1 }, { ...award(4, ann), session: 2 }, { ...mail(3), session: 2 });
  expect([due(given, ended, "ann", 0), due(given, ended, "bob", 0)]).toEqual([
    [1, 0],
    [5, 0],
  ]);
});

test("a stored move that names no session belongs to the one that the table's log began", () => {
  const state = run(award(1, ann), start, award(1, ann), { type: "end", at: 0 }, start, award(1, ann));
  expect([...newestFirst(careerOf(state, "ann"))].map(({ session }) => session)).toEqual([2, 1, 0]);
});

test("a given fan die joins the receiver's pool", () => {
  const { effects } = run(mail(1), act(ann, 0, give(bob)));
  expect(totals(effects, "pool.fanMail")).toEqual({ ann: 0, bob: 1 });
  expect(totals(effects)).toEqual({ bob: 1 });
  expect(totals(run(mail(2, true)).effects)).toEqual({ ann: 2, bob: 2 });
});

test("a refresh goes up to seven, never down; a flaw adds one; a struck flag adds its marks", () => {
  const gain = (deed) => totals(run(act(ann, 0, deed)).effects).ann ?? 0;
  expect([-1, 2, 7, 9].map((pool) => gain({ type: "refresh", pool, cleared: null }))).toEqual([8, 5, 0, 0]);
  expect(gain({ type: "flaw", trait: "Proud" })).toBe(1);
  expect(gain({ type: "strike", flag: { id: "f", name: "Home" }, marks: 4, achieved: true })).toBe(4);
});

test("growth swaps the item, keeps its description and carries over what was paid", () => {
  const { effects } = run(act(ann, 0, growth(3)));
  const gained = effects.find(({ kind }) => kind === "gain").item;
  expect(effects).toContainEqual({ kind: "lose", actor: "ann", item });
  expect(gained.system).toEqual({ description: "Flies", pool: { aspects: quality(0, 0, 0).aspects } });
  expect(totals(effects, `pool.paid.${gained.id}`)).toEqual({ ann: 6 });
});

test.each([
  ["inSession", [start, start]],
  ["noSession", [{ type: "end", at: 0 }]],
  ["nobodyChosen", [award(1)]],
  ["ownFanMail", [act(ann, 0, give(ann))]],
  ["noFanMail", [act(ann, 0, give(bob, 0))]],
  ["sheetChanged", [mail(1), act(ann, 0, give(bob)), act(ann, 0, give(bob))]],
])("refuses with %s", (code, moves) => {
  expect(run(...moves)).toBe(code);
});

test("experience always equals its history, and giving fan mail neither makes nor loses dice", () => {
  const actor = fc.constantFrom(ann, bob);
  const amount = fc.integer({ min: 1, max: 9 });
  const step = fc.tuple(fc.constantFrom("award", "mail", "give", "grow"), actor, amount);
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
      let [state, dealt] = [run(), 0];
      for (const [index, [kind, who, size]] of steps.entries()) {
        const held = totals(state.effects, "pool.fanMail")[who.id] ?? 0;
        const deed = kind === "give" ? give(who === ann ? bob : ann, held) : growth(size - 4);
        const move =
          { award: award(size, who), mail: mail(size) }[kind] ?? act(who, careerOf(state, who.id).actions, deed);
        const origin = { id: `move${index}`, by: "user" };
        const next = tableProcedure.apply(state, move, origin);
        if (!("code" in next))
          state = { ...next, effects: [...state.effects, ...tableProcedure.moveEffects(move, state, origin)] };
        if (kind === "mail") dealt += 2 * size;
      }
      const all = (counter) => Object.values(totals(state.effects, counter));
      expect([...all("pool.dice"), ...all("pool.fanMail")].reduce((a, b) => a + b, 0)).toBe(dealt);
      expect(Math.min(0, ...all("pool.fanMail"))).toBe(0);
      const told = [...newestFirst(careerOf(state, "ann"))].reduce(
        (total, { what }) => total + (what.type === "award" ? what.amount : experienceOf(what)),
        0,
      );
      expect(totals(state.effects, "pool.experience").ann ?? 0).toBe(told);
    }),
  );
});
