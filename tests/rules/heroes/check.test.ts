import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assignFacet, createHero, outcome, outcomeOdds, STARTING_FACETS } from "../../../src/rules/heroes/index.ts";

describe("a check", () => {
  it.each([
    [-1, "setback"],
    [6, "setback"],
    [7, "complication"],
    [9, "complication"],
    [10, "success"],
    [15, "success"],
  ])("with a total of %i is a %s", (total, band) => expect(outcome(total)).toBe(band));

  it("has no outcome without a number", () => expect(() => outcome(NaN)).toThrow(RangeError));

  it.each([
    [0, 6, 15, 15],
    [1, 10, 16, 10],
    [2, 15, 15, 6],
    [3, 21, 12, 3],
  ])("at +%i falls %i / %i / %i times out of 36", (bonus, success, complication, setback) =>
    expect(outcomeOdds(bonus)).toEqual({
      success: success / 36,
      complication: complication / 36,
      setback: setback / 36,
    }),
  );
});

describe("creation", () => {
  const draft = {
    name: " Mira ",
    facets: { body: 0, will: 1, cunning: 2 },
    traits: ["Smuggler ", " Never lies twice"],
  };

  it("trims the text", () =>
    expect(createHero(draft)).toEqual({ ...draft, name: "Mira", traits: ["Smuggler", "Never lies twice"] }));

  it.each([
    ["noName", { name: " " }],
    ["badSpread", { facets: { body: 2, will: 2, cunning: 0 } }],
    ["badSpread", { facets: { body: 3, will: 1, cunning: 0 } }],
    ["twoTraits", { traits: ["Smuggler", " "] }],
    ["twoTraits", { traits: ["a", "b", "c"] }],
  ])("refuses with %s", (code, change) => expect(createHero({ ...draft, ...change })).toMatchObject({ code }));

  it("keeps +2, +1 and 0 given out once each, however they are moved", () => {
    const step = fc.tuple(fc.constantFrom(...STARTING_FACETS), fc.constantFrom(0, 1, 2));
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        let { facets } = draft;
        for (const [facet, value] of steps) {
          facets = assignFacet(facets, facet, value);
          expect(facets[facet]).toBe(value);
          expect(Object.values(facets).toSorted((a, b) => a - b)).toEqual([0, 1, 2]);
        }
      }),
    );
  });
});
