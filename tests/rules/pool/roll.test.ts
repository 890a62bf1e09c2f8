import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { commitmentsOf, covered } from "../../../src/rules/pool/commitments.ts";
import { taskResult, rollProcedure } from "../../../src/rules/pool/index.ts";
import { usualTerms } from "../../../src/rules/pool/task.ts";
import { ann, bob, cat, dan, faces, hand, options, play, totals } from "./support.ts";

const opening = (changes = {}) => ({ options: options(), hand: hand(), intent: "", terms: usualTerms(), ...changes });
const run = (changes, ...moves) => play(rollProcedure, opening(changes), ...moves);
const lend = (helper, pool = 7) => ({ type: "lend", helper, pool });
const terms = (changes) => ({ type: "terms", terms: { ...usualTerms(), ...changes } });
const roll = (dice, hits, helpers = [], staked = 3) => ({ type: "roll", faces: faces(dice, hits), staked, helpers });
const give = (polarity, name = "Hurt") => ({ type: "giveState", state: { name, polarity, tier: 0 } });
const dice = (state) => totals(rollProcedure.effects(state));

describe("paying", () => {
  test("success spends the stake and the loans; failure returns them and adds one", () => {
    expect(dice(run({}, lend(bob), roll(8, 3, ["bob"])))).toEqual({ ann: -3, bob: -1 });
    expect(dice(run({}, lend(bob), roll(8, 2, ["bob"])))).toEqual({ ann: 1 });
  });

  test("nothing is paid before the dice, or after backing out", () => {
    expect(dice(run({}, lend(bob)))).toEqual({});
    expect(dice(run({}, lend(bob), { type: "backOut" }))).toEqual({});
  });

  test("a loan that arrives as the dice fall is neither counted nor spent", () => {
    expect(dice(run({}, lend(bob), lend(cat), roll(8, 3, ["bob"])))).toEqual({ ann: -3, bob: -1 });
  });

  test("a flag is marked whatever the result, while flags change", () => {
    const flagged = hand({ flag: { id: "home", name: "Home" } });
    const marks = (hits, rules) =>
      totals(rollProcedure.effects(run({ hand: flagged, options: options(rules) }, roll(8, hits))), "pool.marks.home");
    expect([marks(0), marks(5), marks(5, { flagsChange: false })]).toEqual([{ ann: 1 }, { ann: 1 }, {}]);
  });

  test("pools change only as the rules say, however the sixes chain", () => {
    const stream = fc.infiniteStream(fc.integer({ min: 1, max: 6 }), { noBias: true });
    const helping = fc.subarray([bob, cat, dan]);
    fc.assert(
      fc.property(fc.nat(3), helping, fc.integer({ min: 2, max: 5 }), stream, (staked, helpers, difficulty, next) => {
        const thrown = [];
        for (let left = 4 + staked + helpers.length; left > 0; left -= Number(thrown.at(-1) < 6)) {
          thrown.push(next.next().value);
        }
        const ids = helpers.map(({ id }) => id);
        const moves = [terms({ difficulty }), ...helpers.map((helper) => lend(helper))];
        const state = run({ hand: hand({ staked }) }, ...moves, { type: "roll", faces: thrown, staked, helpers: ids });
        const spent = Object.fromEntries([...(staked ? [["ann", -staked]] : []), ...ids.map((id) => [id, -1])]);
        expect(dice(state)).toEqual(thrown.filter((face) => face > 3).length >= difficulty ? spent : { ann: 1 });
      }),
    );
  });
});

test.each([
  ["noTerms", { terms: null }, [roll(7, 3)]],
  ["wrongDice", {}, [roll(8, 3)]],
  ["wrongDice", {}, [lend(bob), { type: "recall", helper: "bob" }, roll(8, 3, ["bob"])]],
  ["wrongDice", {}, [terms({ tier: 1 }), roll(7, 3)]],
  ["narrativeLimit", { hand: hand({ staked: 4 }) }, [roll(8, 3, [], 4)]],
  ["poolShort", {}, [{ type: "stake", staked: 2, pool: 1 }]],
  ["ownRoll", {}, [lend(ann)]],
  ["alreadyHelping", {}, [lend(bob), lend(bob)]],
  ["poolEmpty", {}, [lend(bob, 0)]],
  ["over", {}, [roll(7, 3), roll(7, 3)]],
  ["badDifficulty", {}, [terms({ difficulty: 6 })]],
  ["hordeDifficulty", {}, [terms({ difficulty: 4, horde: "hits" })]],
  ["ruleOff", { options: options({ hordes: false }) }, [terms({ horde: "hits" })]],
  ["ruleOff", { options: options({ tiers: false }) }, [terms({ tier: 1 })]],
  ["noBackingOut", { options: options({ stakesFirst: false }) }, [{ type: "backOut" }]],
  ["notRolled", {}, [give("negative")]],
  ["noHarmOnSuccess", {}, [roll(7, 3), give("negative")]],
  ["nameNeeded", {}, [roll(7, 0), give("negative", " ")]],
  ["noRight", {}, [roll(7, 3), { type: "waive" }]],
  ["noRight", { options: options({ narration: false }) }, [roll(7, 4), { type: "waive" }]],
])("refuses with %s", (code, changes, moves) => {
  expect(run(changes, ...moves)).toBe(code);
});

test("the GM may let a lower tier serve", () => {
  expect(run({}, terms({ tier: 2, allowLower: true }), roll(7, 3)).status).toBe("rolled");
});

test("a state follows a failure even when no stakes were stated, and the player may waive", () => {
  const state = run({}, roll(7, 2), { type: "waive" }, give("negative"));
  expect(state.waived).toBe(true);
  expect(rollProcedure.effects(state).at(-1)).toMatchObject({ kind: "gain", actor: "ann", item: { name: "Hurt" } });
});

test("kills count added dice, and count on a failure", () => {
  const against = (horde, thrown) => taskResult(thrown, { ...usualTerms(), horde }, options());
  expect(against("hits", [6, 1, 4])).toMatchObject({ success: false, kills: 2 });
  expect(against("faces", [6, 1, 4]).kills).toBe(11);
  expect(against(null, [6, 1, 4]).kills).toBeNull();
});

test("a last die promised to two rolls at once serves one of them", () => {
  const helped = { hand: hand({ staked: 0 }), helpers: [bob] };
  const open = [...commitmentsOf("y", [helped]), ...commitmentsOf("x", [helped])];
  const helpers = (log, commitments, pool) =>
    covered(log, helped, options(), { commitments, poolOf: () => pool, hasFlag: () => true }).helpers;
  expect(["x", "y"].map((log) => helpers(log, open, 1))).toEqual([[bob], []]);
  expect([0, 1].map((pool) => helpers("y", commitmentsOf("y", [helped]), pool))).toEqual([[], [bob]]);
});
