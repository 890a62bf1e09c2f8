import { describe, expect, test } from "vitest";
import { chancesOf, dueTo, tokensOf, type Outcome } from "../../../src/rules/edges/scene/index.ts";
import { figure, opening, Play } from "./scene-setup.ts";

const [NONE, ONE, TWO, THREE] = [
  [9, 9, 9, 9],
  [1, 9, 9, 9],
  [1, 1, 9, 9],
  [1, 1, 1, 9],
];
const RAISE = { raise: { text: "And more", outcome: null } };
const CAPTURE: Outcome = { kind: "afflict", target: "b", state: { name: "captured" } };
const trio = () => new Play(opening([figure("a"), figure("b"), figure("c")]));
const add = (actor: string, counter: string, by: number) => ({ kind: "add", actor, counter: `edges.${counter}`, by });

describe("the opening", () => {
  test("free play goes round until the director, alone, calls the conflict", () => {
    const play = new Play().step("speak").step("speak").step("speak");
    expect(play.wait).toEqual({ step: "speak", player: "B", part: null });
    expect(() => play.step("call")).toThrow("notDirector");
    expect(play.step("call", {}, "A").wait).toEqual({ step: "goal", player: "A", part: "a" });
  });

  test("rounds follow the table's order, and the director need not be in the cast", () => {
    const play = new Play(opening([figure("c"), figure("b")]));
    expect(play.wait.player).toBe("A");
    expect(play.step("call").wait.player).toBe("B");
    expect(() => play.step("goal", { dice: [1, 1] }, "C")).toThrow("notYourMove");
  });

  test("peace gives each participant one basic outcome, and the director no token", () => {
    const play = new Play(opening([figure("a", { kind: "faction" }), figure("b")])).step("peace");
    const improve = { kind: "improve", parameter: 0 } as const;
    expect(() => play.step("claim", { outcomes: [CAPTURE] })).toThrow("onlyBasic");
    expect(() => play.step("claim", { outcomes: [improve, improve] })).toThrow("tooManyOutcomes");
    play.step("claim", { outcomes: [improve] }).step("claim");
    expect(play.result).toEqual({ ending: "peace", effects: [add("a", "influence", 1)], tokens: {}, exits: [] });
  });

  test("one player's consecutive steps are one move, which counts whole or not at all", () => {
    const play = new Play(opening([figure("a"), figure("x"), figure("b")], {}, { x: "A" }));
    const goal = (part: string) => ({ kind: "goal" as const, part, goal: { text: "", outcome: null }, dice: [1, 2] });
    const steps = [{ kind: "call" as const }, goal("a"), goal("x")];
    expect(() => play.move("A", { kind: "play", steps: [...steps, goal("b")] })).toThrow("notYourMove");
    expect(play.scene.round).toBe("opening");
    expect(play.move("A", { kind: "play", steps }).wait.player).toBe("B");
  });
});

describe("the arsenal and the climax", () => {
  test("a flaw costs its owner a success and pays them the token, and serves once", () => {
    const play = new Play().toStakes().step("stakes", { uses: [{ kind: "flaw", target: "b", aspect: "b-flaw" }] });
    expect(play.scene.tokens).toEqual({ A: -1, B: 1 });
    expect(play.part("b").penalty).toBe(1);
    expect(() => play.step("stakes", { uses: [{ kind: "aspect", aspect: "b-flaw" }] })).toThrow("aspectUsed");
  });

  test("refuses a second use, a virtue as a flaw, and a token that is not there", () => {
    const aspect = { kind: "aspect", aspect: "a-virtue" } as const;
    const play = new Play().toStakes();
    expect(() => play.step("stakes", { uses: [aspect, { kind: "state", state: "strong" }] })).toThrow("arsenalSpent");
    expect(() => play.step("stakes", { uses: [{ kind: "flaw", target: "b", aspect: "b-virtue" }] })).toThrow(
      "noSuchAspect",
    );
    const players = "AB".split("").map((id) => ({ id, name: id, tokens: 0 }));
    const poor = new Play(opening([figure("a"), figure("b")], { players })).toStakes();
    expect(() => poor.step("stakes", { uses: [aspect] })).toThrow("noToken");
  });

  test("a score never falls under 0, and spent and exploited states are gone", () => {
    const exploit = { uses: [{ kind: "exploit" as const, target: "b", state: "tired" }] };
    const play = trio().toVerdict([ONE, NONE, ONE], [exploit, {}, { uses: [{ kind: "state", state: "strong" }] }]);
    expect(play.scene.verdict).toEqual({ kind: "win", top: ["c"], extra: 2 });
    play.step("aftermath").step("aftermath").step("claim");
    expect(play.result.effects).toMatchObject([
      { kind: "lose", item: { id: "b-tired" } },
      { kind: "lose", item: { id: "c-strong" } },
    ]);
  });

  test("a reroll takes a new state, four fresh dice, and a second price for a fifth; it comes once", () => {
    const fifth = { kind: "state", state: "strong" } as const;
    const play = new Play().toStakes().step("stakes").step("stakes");
    expect(() => play.step("roll", { dice: [1, 1, 1] })).toThrow("wrongDice");
    play.step("roll", { fifth, dice: [9, 9, 9] });
    expect(() => play.step("reroll", { state: { name: " TIRED " }, dice: TWO })).toThrow("stateHeld");
    expect(() => play.step("reroll", { state: { name: " " }, dice: TWO })).toThrow("stateNeedsName");
    expect(() => play.step("reroll", { state: { name: "hurt" }, fifth, dice: [...TWO, 1] })).toThrow("stateNotHeld");
    play.step("reroll", { state: { name: "hurt" }, dice: TWO });
    expect(play.part("a").dice).toEqual(TWO);
    expect(() => play.step("reroll", { state: { name: "lost" }, dice: TWO })).toThrow("rerollUsed");
    expect(() => play.step("place", { placing: [0, 0, 1, 2] })).toThrow("badPlacing");
  });

  test("the odds take placed dice as they lie, and unrolled dice as still to come", () => {
    const play = new Play().toStakes([NONE, NONE]).step("stakes").step("stakes");
    play.step("roll", { dice: [4, 9] });
    // B wins or levels with a 4 or with two successes: 19 + 9 rolls in 100.
    expect(chancesOf(play.scene, play.part("a"), { keep: [4] }).win).toBeCloseTo(0.72);
    play.keep();
    expect(chancesOf(play.scene, play.part("b")).win).toBeCloseTo(0.16);
  });
});

describe("the verdict", () => {
  test("scores 3, 2 and 0 give the winner 3 extra outcomes", () => {
    expect(trio().toVerdict([THREE, TWO, NONE]).scene.verdict).toEqual({ kind: "win", top: ["a"], extra: 3 });
  });

  test("6 1 beats 5 5 when no draw is agreed, with no extra outcome", () => {
    const figures = ["a", "b"].map((id) => figure(id, { parameters: [6, 5, 3, 2] }));
    const play = new Play(opening(figures)).toVerdict([
      [6, 1, 9, 9],
      [5, 5, 9, 9],
    ]);
    play.step("draw", { agree: true }).step("draw", { agree: false });
    expect(play.scene.verdict).toEqual({ kind: "tieBreak", top: ["a"], extra: 0 });
  });

  test("in a draw those level get their goals and cannot harm each other, while a lower scorer pays", () => {
    const play = trio().toVerdict([TWO, TWO, ONE], [RAISE, {}, RAISE], [CAPTURE]);
    play.step("draw", { agree: true }).step("draw", { agree: true });
    expect(() => play.step("aftermath", { strikes: ["tired"], lower: 1 })).toThrow("noStrikes");
    expect(() => play.step("aftermath")).toThrow("mustPay");
    play.step("aftermath", { lower: 1 });
    expect(dueTo(play.scene, play.part("a"))).toEqual({ named: [], picks: 2 });
    expect(() => play.step("claim", { outcomes: [CAPTURE] })).toThrow("notLoser");
    play.step("claim", { outcomes: [{ kind: "weaken", target: "c", parameter: 1 }] }).step("claim");
    expect(play.result.effects).toEqual([add("c", "parameter.1", -2)]);
  });

  test("level even on the faces, nobody gets a goal or pays for a raise", () => {
    const play = new Play().toVerdict([TWO, TWO], [RAISE, RAISE]).step("draw", { agree: false });
    expect(play.scene.verdict?.kind).toBe("deadlock");
    expect(play.result).toEqual({ ending: "played", effects: [], tokens: {}, exits: [] });
  });

  test("a struck state is gone and cancels an extra outcome, never a goal or a raise", () => {
    const play = new Play().toVerdict([ONE, NONE], [RAISE], [CAPTURE]).step("aftermath", { strikes: ["tired"] });
    expect(dueTo(play.scene, play.part("a"))).toEqual({ named: [CAPTURE], picks: 1 });
    expect(play.step("claim").result.effects).toMatchObject([
      { kind: "lose", actor: "a", item: { id: "a-tired" } },
      { kind: "gain", actor: "b", item: { type: "state", name: "captured", system: { polarity: "negative" } } },
    ]);
  });

  test("a loser with nothing to decide is not waited for", () => {
    const play = new Play(opening([figure("a", { states: [] }), figure("b", { kind: "faction" })]));
    expect(play.toVerdict([TWO, NONE], [{}, RAISE]).wait.step).toBe("claim");
    expect(play.part("b").figure.parameters).toEqual([3, 3, 3, 3]);
  });
});

describe("outcomes, tokens and exits", () => {
  const won = (a = figure("a"), b = figure("b"), players = {}) => {
    const play = new Play(opening([{ ...a, states: [] }, b], {}, players));
    return play.toVerdict([TWO, NONE]);
  };
  const tick = (parameter: number) => ({ kind: "tick" as const, parameter });
  const weaken = (parameter: number) => ({ kind: "weaken" as const, target: "b", parameter });

  test("a tick needs a successful die on its box, a target is weakened once, and 9 is the top", () => {
    const play = won(figure("a", { parameters: [9, 2, 2, 2] }));
    expect(() => play.step("claim", { outcomes: [tick(3)] })).toThrow("tickNeedsSuccess");
    expect(() => play.step("claim", { outcomes: [weaken(0), weaken(1)] })).toThrow("weakenedAlready");
    expect(() => play.step("claim", { outcomes: [{ kind: "improve", parameter: 0 }] })).toThrow("atHighest");
    expect(play.step("claim", { outcomes: [tick(0)] }).result.effects).toEqual([add("a", "tick.goal.0", 1)]);
  });

  test("playing against oneself earns no tick, extra outcome or token", () => {
    const play = won(figure("a"), figure("b", { kind: "faction" }), { b: "A" });
    expect(play.scene.verdict?.extra).toBe(0);
    expect(() => play.step("claim", { outcomes: [tick(0)] })).toThrow("tickNeedsOpponent");
    expect(play.step("claim").result.tokens).toEqual({});
  });

  test("the director earns a token for opposing a personal character with a faction", () => {
    expect(won(figure("a", { kind: "faction" })).step("claim").result.tokens).toEqual({ A: 1 });
    expect(won().step("claim").result.tokens).toEqual({});
  });

  test("four ticks win even with a parameter at 1, which otherwise defeats", () => {
    const goal = { id: "goal", ticks: [false, true, true, true], dealTickUsed: false };
    const play = won(figure("a", { goal, parameters: [4, 4, 4, 1] }), figure("b", { parameters: [2, 4, 4, 4] }));
    expect(play.step("claim", { outcomes: [tick(0), weaken(0)] }).result.exits).toEqual([
      { figure: "a", how: "won" },
      { figure: "b", how: "defeated" },
    ]);
  });

  test("an Introduction is one roll and a basic outcome for each success", () => {
    const introduce = () => new Play(opening([figure("a")], { kind: "introduction" }));
    expect(introduce().step("roll", { dice: NONE }).result.effects).toEqual([]);
    const play = introduce().step("roll", { dice: TWO });
    expect(() => play.step("claim", { outcomes: [tick(0)] })).toThrow("onlyBasic");
    const outcomes: Outcome[] = ["armed", "angry"].map((name) => ({ kind: "gain", state: { name } }));
    const { effects } = play.step("claim", { outcomes }).result;
    expect(new Set(effects.map((effect) => effect.kind === "gain" && effect.item.id)).size).toBe(2);
  });

  test("a Deal sells one tick of a goal, and gives the faction influence that may win it the game", () => {
    const cast = [figure("a"), figure("x", { kind: "faction", parameters: [8, 8, 8, 8] })];
    const play = new Play(opening(cast, { kind: "deal" }, { x: "A" })).step("roll", { dice: TWO }).keep();
    expect(() => play.step("claim", { outcomes: [tick(0), tick(1)] })).toThrow("dealTickUsed");
    expect(play.step("claim", { outcomes: [tick(1)] }).result).toMatchObject({
      effects: [add("a", "tick.goal.1", 1), add("a", "dealTick.goal", 1), add("x", "influence", 1)],
      exits: [{ figure: "x", how: "won" }],
    });
  });
});

describe("absence and mistakes", () => {
  test("a skipped participant declares nothing, spends nothing and declines a draw", () => {
    const play = new Play().skip().skip([1, 9]).skip([2, 9]).skip().skip().skip([9, 9]).skip([9, 9]).skip();
    expect(play.scene.verdict).toMatchObject({ kind: "tieBreak", top: ["b"] });
    expect(play.result).toEqual({ ending: "played", effects: [], tokens: {}, exits: [] });
  });

  test("skipped, a loser pays from their highest parameter and a winner forfeits", () => {
    const play = new Play(opening([figure("a"), figure("b", { parameters: [2, 3, 7, 4] })]));
    play.toVerdict([THREE, NONE], [{}, RAISE], [CAPTURE]).skip().skip();
    expect(play.result.effects).toEqual([add("b", "parameter.2", -1)]);
  });

  test("only the table and the host may skip, and only the player who is awaited", () => {
    const skip = { kind: "skip" as const, player: "A", dice: [] };
    expect(() => new Play().move("A", skip)).toThrow("skipSelf");
    expect(() => new Play().move("stranger", skip)).toThrow("notAtTable");
    expect(() => new Play().move("A", { ...skip, player: "B" })).toThrow("wrongStep");
    expect(new Play().move("gm", { ...skip, host: true }).scene.round).toBe("goals");
  });

  test("the director's last part takes the direction with it", () => {
    const play = new Play().move("B", { kind: "handOver", part: "a", to: "C" });
    expect(play.step("call", {}, "C").wait).toEqual({ step: "goal", player: "C", part: "a" });
  });

  test("a latecomer arrives once, with their tokens, and can then take a part or skip", () => {
    const arrive = { kind: "arrive", name: "Late", tokens: 2 } as const;
    const takeOver = { kind: "handOver", part: "b", to: "late" } as const;
    expect(() => new Play().move("A", takeOver)).toThrow("notAtTable");
    const play = new Play().move("late", arrive).move("late", takeOver);
    expect(() => play.move("late", { ...arrive, tokens: 9 })).toThrow("noChange");
    expect(tokensOf(play.scene, "late")).toBe(2);
    expect(play.move("late", { kind: "skip", player: "A", dice: [] }).scene.round).toBe("goals");
  });

  test("standing orders pass the stakes and the placing", () => {
    const play = new Play().move("B", { kind: "orders", part: "b", noStakes: true, keepBest: true });
    expect(play.toStakes([ONE, THREE]).step("stakes").wait).toMatchObject({ step: "roll", player: "A" });
    play.step("roll", { dice: [9, 9] }).keep();
    expect(play.step("roll", { dice: [1, 9] }).scene.verdict?.top).toEqual(["b"]);
  });

  test("abandoning needs one player before the dice, and all of them or the host after; nothing is spent", () => {
    const abandon = { kind: "abandon", agree: true } as const;
    const spent = () => new Play().toStakes().step("stakes", { uses: [{ kind: "aspect", aspect: "a-concept" }] });
    expect(new Play().move("B", abandon).result.ending).toBe("abandoned");
    expect(() => new Play().move("C", abandon)).toThrow("notInScene");
    expect(spent().move("gm", { ...abandon, host: true }).result.ending).toBe("abandoned");
    const play = spent().move("A", abandon).move("A", { kind: "abandon", agree: false }).move("B", abandon);
    expect(play.result).toBeNull();
    expect(play.move("A", abandon).result).toEqual({ ending: "abandoned", effects: [], tokens: {}, exits: [] });
  });

  test("a closed scene takes nothing but one revert", () => {
    expect(() => new Play().move("A", { kind: "revert" })).toThrow("notRevertible");
    const play = new Play().toVerdict([ONE, NONE], [], [CAPTURE]).step("aftermath").step("claim");
    expect(() => play.move("A", { kind: "say" })).toThrow("closed");
    expect(play.move("B", { kind: "revert" }).result).toEqual({
      ending: "reverted",
      effects: [],
      tokens: {},
      exits: [],
    });
    expect(() => play.move("B", { kind: "revert" })).toThrow("notRevertible");
  });
});

describe("from the second version of the rules", () => {
  const latest = (start = opening([figure("a"), figure("b")])) => new Play(start, 2);

  test("the director calls the conflict only once everyone has had the word, and a goal needs words", () => {
    const play = latest();
    expect(() => play.step("call")).toThrow("yetToSpeak");
    play.step("speak").step("speak").step("call");
    expect(() => play.step("goal", { goal: { text: " ", outcome: null }, dice: [1, 1] })).toThrow("goalNeedsWords");
  });

  test("in a Deal the faction's voice names a price, which the dealer takes by accepting", () => {
    const play = latest(opening([figure("a"), figure("b", { kind: "faction" })], { kind: "deal" }));
    play
      .step("speak", { price: { name: "in debt" } }, "B")
      .step("call", {}, "A")
      .step("roll", { dice: NONE });
    expect(play.result.effects).toContainEqual(
      expect.objectContaining({ kind: "gain", actor: "a", item: expect.objectContaining({ name: "in debt" }) }),
    );
  });

  test("a Deal buys two outcomes at most, and an Introduction one for each success", () => {
    const picks = (kind, cast) => {
      const play = latest(opening(cast, { kind }));
      if (kind === "deal") play.step("speak", {}, "B").step("call", {}, "A");
      play.step("roll", { dice: [1, 1, 1, 1] });
      if (kind === "deal") play.keep();
      return dueTo(play.scene, play.scene.parts[0]).picks;
    };
    expect(picks("deal", [figure("a"), figure("b", { kind: "faction" })])).toBe(2);
    expect(picks("introduction", [figure("a")])).toBe(4);
  });

  test("a lone scene cannot be abandoned for a better roll", () => {
    const play = latest(opening([figure("a")], { kind: "introduction" })).step("roll", { dice: ONE });
    expect(play.move("A", { kind: "abandon", agree: true }).result.ending).toBe("played");
  });
});

test.each([
  [3, 1],
  [2, 2],
])("under rules %i, a beaten faction with influence 2 is left with %i", (version, left) => {
  const play = new Play(opening([figure("a"), figure("b", { kind: "faction", parameters: [2, 2, 2, 2] })]), version);
  play.move("B", { kind: "say" }).toVerdict([
    [1, 1, 1, 1],
    [10, 10, 10, 10],
  ]);
  expect(play.part("b").figure.parameters[0]).toBe(left);
});
