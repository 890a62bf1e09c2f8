import fc from "fast-check";
import { expect, test } from "vitest";
import { contestProcedure, contestWinner } from "../../../src/rules/pool/index.ts";
import { ann, bob, cat, dan, faces, hand, options, play, totals } from "./support.ts";

const opening = { options: options(), hand: hand({ staked: 0 }), opponent: bob, stakes: "The helm" };
const accept = { type: "accept", hand: hand({ actor: bob, staked: 0 }), pool: 7 };
const run = (...moves) => play(contestProcedure, opening, accept, ...moves);
const raise = (corner, dice, pool = 7) => ({ type: "raise", corner, dice, pool });
const stand = (corner) => ({ type: "stand", corner });
const lend = (corner, helper) => ({ type: "lend", corner, helper, pool: 1 });
const thrown = (hits, staked = 0, helpers = []) => ({
  faces: faces(4 + staked + helpers.length, hits),
  staked,
  helpers,
});
const roll = (corner, ...throws) => ({ type: "roll", corner, throws });

test("they add dice by turns until both agree to roll", () => {
  const state = run(raise(0, 1), raise(1, 2), raise(0, 1), stand(1), roll(0, thrown(4, 2), thrown(3, 2)));
  expect(contestWinner(state)).toBe(0);
  expect(totals(contestProcedure.effects(state))).toEqual({ ann: -2, bob: 1 });
});

test.each([
  ["notYourTurn", [stand(1)]],
  ["notYourTurn", [accept]],
  ["notAgreed", [roll(0, thrown(1), thrown(1))]],
  ["notAgreed", [stand(0), raise(1, 1), roll(0, thrown(1), thrown(1, 1))]],
  ["notAgreed", [stand(0), { type: "restate", corner: 1, stakes: "The ship" }, roll(0, thrown(1), thrown(1))]],
  ["notAgreed", [stand(0), lend(1, cat), roll(1, thrown(1), thrown(1, 0, ["cat"]))]],
  ["notAgreed", [lend(0, cat), stand(0), { type: "recall", helper: "cat" }, roll(1, thrown(1), thrown(1))]],
  ["narrativeLimit", [raise(0, 4)]],
  ["poolShort", [raise(0, 2, 1)]],
  ["ownRoll", [lend(1, ann)]],
  ["alreadyHelping", [lend(0, cat), lend(1, cat)]],
  ["wrongDice", [stand(0), roll(1, thrown(1, 1), thrown(1))]],
  ["over", [{ type: "callOff" }, stand(0)]],
])("refuses with %s", (code, moves) => {
  expect(run(...moves)).toBe(code);
});

test("needs the opponent's consent, and the option", () => {
  expect(play(contestProcedure, opening, stand(1))).toBe("notAccepted");
  expect(play(contestProcedure, { ...opening, options: options({ contests: false }) }, accept)).toBe("ruleOff");
});

test("stakes changed by the opponent still need the challenger's agreement", () => {
  const moves = [{ type: "restate", corner: 1, stakes: "The ship" }, accept];
  expect(play(contestProcedure, opening, ...moves)).toMatchObject({ stakes: "The ship", turn: 0, agreedTo: null });
});

test("the winner's side pays, a loser who staked gains one, and a tie changes nothing", () => {
  fc.assert(
    fc.property(fc.nat(3), fc.nat(3), fc.nat(5), fc.nat(5), (annStake, bobStake, annHits, bobHits) => {
      const state = play(
        contestProcedure,
        { ...opening, hand: hand({ staked: annStake }) },
        { ...accept, hand: hand({ actor: bob, staked: bobStake }) },
        lend(0, cat),
        lend(1, dan),
        stand(0),
        roll(1, thrown(annHits, annStake, ["cat"]), thrown(bobHits, bobStake, ["dan"])),
      );
      const none = { ann: 0, bob: 0, cat: 0, dan: 0 };
      const expected = { ...none };
      if (annHits > bobHits) Object.assign(expected, { ann: 0 - annStake, cat: -1, bob: Math.sign(bobStake) });
      if (bobHits > annHits) Object.assign(expected, { bob: 0 - bobStake, dan: -1, ann: Math.sign(annStake) });
      expect({ ...none, ...totals(contestProcedure.effects(state)) }).toEqual(expected);
    }),
  );
});
