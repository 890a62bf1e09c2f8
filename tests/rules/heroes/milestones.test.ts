import { describe, expect, it } from "vitest";
import {
  advance,
  sessionEnd,
  type Purchase,
  type Question,
  type SessionMove,
} from "../../../src/rules/heroes/index.ts";
import { tally } from "../tally.ts";
import { play } from "./play.ts";

describe("the end of a session", () => {
  const heroes = [
    { actor: "a", name: "Mira" },
    { actor: "b", name: "Osk" },
  ];
  const answer = (actor: string, ...yes: Question[]): SessionMove => ({ type: "answer", actor, yes });
  const run = (...moves: SessionMove[]) => play(sessionEnd, { heroes }, moves);

  it("gives a milestone for each different yes, without waiting for the others", () => {
    const { state } = run(answer("a", "learned", "helped", "helped"));
    expect(state.closed).toBe(false);
    expect(sessionEnd.effects!(state)).toEqual([{ kind: "add", actor: "a", counter: "heroes.milestones", by: 2 }]);
  });

  it("closes on the last answer, though it be three noes", () => {
    const { state } = run(answer("a", "chose"), answer("b"));
    expect(state.closed).toBe(true);
    expect(sessionEnd.effects!(state)).toHaveLength(1);
  });

  it("takes one answer for each hero who was there, until the GM ends it", () => {
    expect(run(answer("a"), answer("a", "chose")).refused).toBe("alreadyAnswered");
    expect(run(answer("c")).refused).toBe("notInSession");
    expect(run({ type: "end" }, answer("a")).refused).toBe("sessionEnded");
  });
});

describe("an advance", () => {
  const facets = { body: 3, will: 1, cunning: 0 };
  const move = (purchase: Purchase, change = {}) => ({
    actor: "a",
    name: "Mira",
    milestones: 4,
    facets,
    purchase,
    ...change,
  });
  const effects = (purchase: Purchase) => advance.effects!(play(advance, {}, [move(purchase)]).state);
  const changes = (purchase: Purchase) => Object.fromEntries(tally(effects(purchase)));
  const price = { "heroes.milestones": -3, "heroes.advances": 1 };

  it("raises a facet by 1 for three milestones, leaving the rest", () => {
    expect(changes({ type: "raise", facet: "will" })).toEqual({ ...price, "heroes.will": 1 });
  });

  it("starts a fourth facet at +1", () => {
    expect(changes({ type: "facet", name: "Luck" })).toEqual({ ...price, "heroes.fourth": 1 });
  });

  it("gives a trait that adds to no number", () => {
    expect(changes({ type: "trait", name: "«Ёж»" })).toEqual(price);
    expect(effects({ type: "trait", name: " «Ёж» " }).at(-1)).toMatchObject({
      kind: "gain",
      item: { type: "aspect", name: "«Ёж»", system: { kind: "trait" } },
    });
  });

  it.each<[string, Purchase, object]>([
    ["fewMilestones", { type: "raise", facet: "will" }, { milestones: 2 }],
    ["facetAtMax", { type: "raise", facet: "body" }, {}],
    ["noSuchFacet", { type: "raise", facet: "fourth" }, {}],
    ["noFifthFacet", { type: "facet", name: "Luck" }, { facets: { ...facets, fourth: 1 } }],
    ["noFacetName", { type: "facet", name: " " }, {}],
    ["noTraitName", { type: "trait", name: "" }, {}],
  ])("is refused with %s", (code, purchase, change) => {
    expect(play(advance, {}, [move(purchase, change)])).toEqual({ state: { bought: null }, refused: code });
  });

  it("is bought once", () => {
    const raise = move({ type: "raise", facet: "will" });
    expect(play(advance, {}, [raise, raise]).refused).toBe("alreadyBought");
  });
});
