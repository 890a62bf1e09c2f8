import { expect, test } from "vitest";
import { tokensOf } from "../../../src/rules/edges/scene/index.ts";
import { figure, opening, Play } from "./scene-setup.ts";

const [WINS, LOSES] = [
  [1, 1, 1, 1],
  [9, 9, 9, 9],
];
const exploit = { uses: [{ kind: "flaw", target: "b", aspect: "b-flaw" }] };

test("a scene spends the tokens that a player has now", () => {
  const give = (play: Play, by: 1 | -1) => play.move("B", { kind: "gift", player: "A", by });
  const play = give(give(new Play(), -1), -1).toStakes();
  expect(() => give(play, -1)).toThrow("noTokenToTake");
  expect(() => play.step("stakes", exploit)).toThrow(/token/i);
  give(play, 1).step("stakes", exploit);
  expect(["A", "B"].map((player) => tokensOf(play.scene, player))).toEqual([0, 3]);
});

test("exits follow a goal and a number that were corrected during the scene", () => {
  const goal = { id: "old", ticks: [false, true, true, true], dealTickUsed: false };
  const exitsAfter = (...moves) => {
    const play = new Play(opening([figure("a", { goal }), figure("b", { parameters: [2, 4, 4, 4] })]));
    for (const [part, correction] of moves) play.move("A", { kind: "correct", part, corrections: [correction] });
    play.toVerdict([WINS, LOSES]);
    if (play.wait.step === "aftermath") play.step("aftermath");
    const outcomes = [
      { kind: "tick", parameter: 0 },
      { kind: "weaken", target: "b", parameter: 0 },
    ];
    return play.step("claim", { outcomes }).result.exits;
  };
  expect(exitsAfter()).toHaveLength(2);
  const newGoal = { kind: "goal", goal: { ...goal, id: "new", ticks: [false, false, false, false] } };
  expect(exitsAfter(["a", newGoal], ["b", { kind: "number", parameter: 0, value: 5 }])).toEqual([]);
});
