import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/rules/common/random.ts";
import { fills } from "../../../src/rules/edges/fills.ts";
import { isOneBlowFromDefeat } from "../../../src/rules/edges/numbers.ts";
import * as rules from "../../../src/rules/edges/scene/index.ts";
import * as table from "../../../src/rules/edges/table/index.ts";
import { composeMove, composeOpening, OPENING, replay } from "../../../src/rules/log/index.ts";
import { BotGame } from "./game-bot.ts";
import { botMove } from "./scene-bot.ts";
import { figure, opening, Play } from "./scene-setup.ts";

const BY_POST = { pace: "byPost", announced: true } as const;
const trio = (changes = {}) => opening([figure("a"), figure("b"), figure("c")], { ...BY_POST, ...changes });
const WIN = { text: "Win", outcome: null };
const own = (play, player, kind, fields = {}) => play.step(kind, { part: player.toLowerCase(), ...fields }, player);

function atStakes(dice = [1, 10]) {
  const play = new Play(trio(), 3);
  for (const player of "CAB") own(play, player, "goal", { dice });
  return play;
}

function atClimax(dice?) {
  const play = atStakes(dice);
  for (const player of "BCA") own(play, player, "stakes");
  return play;
}

describe("a round by post", () => {
  test("awaits everybody who has yet to move", () => {
    const play = new Play(trio(), 3);
    expect([play.scene.round, rules.awaitedPlayers(play.scene)]).toEqual(["goals", ["A", "B", "C"]]);
    own(play, "C", "goal", { dice: [1, 2] });
    expect(rules.awaitedPlayers(play.scene)).toEqual(["A", "B"]);
    expect(() => own(play, "C", "goal", { dice: [1, 2] })).toThrow("notYourMove");
  });

  test("is played in the author's order under earlier rules", () => {
    const { scene } = new Play(trio(), 2);
    expect([scene.round, rules.awaitedPlayers(scene)]).toEqual(["opening", ["A"]]);
  });

  test("of free play goes to the others, then to the director, who may send it round again", () => {
    const play = new Play(trio({ announced: false }), 3);
    expect(rules.awaitedPlayers(play.scene)).toEqual(["B", "C"]);
    play.step("speak", {}, "C").step("speak", {}, "B");
    expect(rules.awaitedPlayers(play.scene)).toEqual(["A"]);
    expect(rules.awaitedPlayers(play.step("speak").scene)).toEqual(["B", "C"]);
    expect(play.step("call", {}, "A").step("speak", {}, "B").scene.round).toBe("goals");
  });

  test("takes an answer on a draw that another's refusal overtook", () => {
    const play = atClimax();
    for (const [player, face] of [
      ["A", 4],
      ["B", 3],
      ["C", 2],
    ] as const) {
      own(play, player, "roll", { dice: [face, 10] });
      own(play, player, "place", { placing: [0, 1, 2, 3] });
    }
    own(play, "A", "draw", { agree: false });
    expect(own(play, "B", "draw", { agree: true }).scene.verdict).toMatchObject({ kind: "tieBreak", top: ["a"] });
    expect(() => own(play, "B", "draw", { agree: true })).toThrow("notYourMove");
  });
});

describe("a sealed move", () => {
  const visible = ({ parts, tokens }) => ({ parts, tokens });

  test("changes nothing that others see, their odds included, until the last has moved", () => {
    const play = atStakes();
    const before = play.scene;
    own(play, "B", "stakes", { uses: [{ kind: "flaw", target: "a", aspect: "a-flaw" }], raise: WIN });
    const after = play.scene;
    expect(visible(rules.asKnownTo(after, "A"))).toEqual(visible(before));
    expect(rules.chancesOf(after, play.part("a"))).toEqual(rules.chancesOf(before, play.part("a")));
    expect(rules.eventsKnown(after, after, "A")).toEqual([{ kind: "sealed", part: "b" }]);
    expect(rules.tokensOf(rules.asKnownTo(after, "B"), "B")).toBe(1);

    own(own(play, "A", "stakes"), "C", "stakes");
    expect([play.part("a").penalty, play.part("b").raise, play.scene.tokens]).toEqual([1, WIN, { A: 1, B: -1 }]);
    expect(rules.eventsKnown(play.scene, after, "A").map(({ kind }) => kind)).toEqual(["arsenal", "raise"]);
  });

  test("counts even if another used the same state or flaw", () => {
    const play = atStakes();
    for (const player of "BC")
      own(play, player, "stakes", { uses: [{ kind: "exploit", target: "a", state: "tired" }] });
    own(play, "A", "stakes");
    expect([play.part("a").penalty, play.part("a").figure.states.map(({ name }) => name)]).toEqual([2, ["strong"]]);
  });

  test("cannot spend twice what its player has once", () => {
    const play = atClimax();
    const fifth = { kind: "state", state: "strong" };
    own(play, "B", "roll", { fifth, dice: [9, 9, 9] });
    expect(play.part("b").dice).toHaveLength(2);
    const again = { state: { name: "hurt" }, fifth, dice: [1, 1, 1, 1, 1] };
    expect(() => own(play, "B", "reroll", again)).toThrow("stateNotHeld");
  });

  test("is opened if the scene is abandoned", () => {
    const play = own(atStakes(), "B", "stakes", { raise: WIN });
    expect(play.move("F", { kind: "abandon", agree: true, host: true }).scene.sealed).toEqual([]);
  });

  test("is the same whenever in the round it is made, and so is the verdict", () => {
    const outcome = (seed, order) => {
      const play = atStakes();
      for (const round of ["stakes", "climax"]) {
        for (const player of order) {
          const random = seeded(`${seed} ${round} ${player}`);
          while (play.scene.round === round && rules.waitingFor(play.scene, player))
            play.move(player, botMove(play.scene, random, "bold", player).move);
        }
      }
      return [visible(play.scene), play.scene.verdict];
    };
    const anyOrder = fc.shuffledSubarray(["A", "B", "C"], { minLength: 3 });
    fc.assert(
      fc.property(fc.nat(), anyOrder, (seed, order) => {
        expect(outcome(seed, order)).toEqual(outcome(seed, "ABC"));
      }),
    );
  });
});

describe("standing orders", () => {
  const reroll = { under: 33, state: { name: "hurt" } };
  const ordered = (dice) =>
    atClimax(dice).move("A", { kind: "orders", part: "a", noStakes: false, keepBest: true, reroll });
  const known = (play) => rules.partOf(rules.asKnownTo(play.scene, "A"), "a")!;

  test.each([
    [
      [10, 10],
      [2, 2, 2, 2],
    ],
    [
      [1, 1],
      [1, 10, 1, 1],
    ],
  ])("reroll for a skipped player only if their chance is too low: %j", (dice, kept) => {
    const play = ordered([1, 10]).move("B", { kind: "skip", player: "A", late: true, dice: [...dice, 2, 2, 2, 2] });
    expect(known(play).dice).toEqual(kept);
    expect(rules.awaitedPlayers(play.scene)).toEqual(["B", "C"]);
  });

  test("leave the choice to a player who is there", () => {
    expect(rules.waitingFor(own(ordered([1, 10]), "A", "roll", { dice: [10, 10] }).scene, "A")?.step).toBe("place");
    expect(rules.waitingFor(own(ordered([1, 10]), "A", "roll", { dice: [1, 1] }).scene, "A")).toBeNull();
  });

  test("are known only to their player", () => {
    const { scene } = ordered([1, 10]);
    expect(["A", "B"].map((reader) => rules.eventsKnown(scene, scene, reader).length)).toEqual([1, 0]);
  });

  test("are not played by a skip that was meant for an earlier round", () => {
    expect(() => atClimax().move("B", { kind: "skip", player: "A", round: "goals", dice: [1, 1] })).toThrow(
      "wrongStep",
    );
  });
});

describe("in a log", () => {
  function logOf(start) {
    const entries = { [OPENING]: composeOpening(start, { by: "A", rules: 3 }) };
    const read = () => replay(rules.sceneProcedure, "scene", entries);
    const atOnce = (stepsOf, players = "ABC") => {
      const seen = read();
      for (const by of players) {
        const [id, move] = [
          `m${Object.keys(entries).length}`,
          { kind: "play", steps: stepsOf(by.toLowerCase()) } as const,
        ];
        entries[id] = composeMove(rules.sceneProcedure, seen, id, move, { by }, (actor) => `${actor}-life`);
      }
      return read();
    };
    return atOnce;
  }

  test("moves made at once all count, and the one that breaks the seals cannot be taken back", () => {
    const atOnce = logOf(trio());
    atOnce((part) => [{ kind: "goal", part, goal: WIN, dice: [1, 2] }]);
    const stakes = (part) => [{ kind: "stakes", part, uses: [], raise: null }];
    expect(atOnce(stakes, "A").takeBackBy).toBe("A");
    expect(atOnce(stakes, "BC")).toMatchObject({ lost: [], takeBackBy: null, state: { round: "climax" } });
  });

  test("moves that close the scene between them reach the actors' present lives", () => {
    const atOnce = logOf(trio({ announced: false }));
    atOnce(() => [{ kind: "speak" }], "BC");
    atOnce(() => [{ kind: "peace" }], "A");
    const log = atOnce((part) => [
      { kind: "claim", part, takeGoals: true, outcomes: [{ kind: "improve", parameter: 0 }] },
    ]);
    expect(log.effects.map(({ life, epoch }) => [life, epoch])).toEqual(
      ["a", "b", "c"].map((id) => [`${id}-life`, `${id}-life`]),
    );
  });
});

describe("a first scene", () => {
  const frail = figure("b", { parameters: [2, 4, 4, 6] });
  const blow = (changes, version = 3, parameter = 0) =>
    new Play(opening([figure("a"), frail], changes), version)
      .move("B", { kind: "say" })
      .toVerdict([
        [1, 1, 1, 1],
        [10, 10, 9, 1],
      ])
      .step("aftermath")
      .step("claim", { outcomes: [{ kind: "weaken", target: "b", parameter }] }).result;

  test("ends no story, but marks whom it has lowered", () => {
    expect(() => blow({})).toThrow("firstBlow");
    expect(blow({}, 3, 1).lowered).toEqual(["b"]);
    expect(blow({ lowered: ["b"] }).exits).toEqual([{ figure: "b", how: "defeated" }]);
    expect(blow({}, 2).exits).toHaveLength(1);
  });

  test("has nobody one blow from defeat", () => {
    expect([[], ["b"]].map((lowered) => isOneBlowFromDefeat(fills.current, frail, lowered))).toEqual([false, true]);
    expect(isOneBlowFromDefeat(fills.of(2), frail, [])).toBe(true);
  });
});

describe("the table", () => {
  function midScene() {
    const game = new BotGame({ seed: 1, players: 3, style: "keen", pace: "byPost", deadline: 2 });
    const cast = game.table.seats.map(({ player, character }) => ({ player, figure: character! }));
    const plan = { kind: "faceOff", cast, title: "Next", place: "", question: "", stage: "", announced: true } as const;
    game.play("p0", { type: "open", scene: "first", kind: "faceOff", cast, exitsToEnd: 3 });
    const close = (exits = []) => game.results.set("first", { ending: "played", effects: [], tokens: {}, exits });
    return { game, cast, plan, close };
  }

  test("opens the scene that the next director framed ahead", () => {
    const { game, plan, close } = midScene();
    expect(() => game.play("p2", { type: "frameAhead", plan })).toThrow("notNext");
    game.play("p1", { type: "frameAhead", plan });
    expect(table.duePlan(game.table, 3)).toBeNull();
    close();
    expect(table.duePlan(game.table, 3)).toMatchObject({ title: "Next", director: "p1" });
  });

  test("keeps it for its director if the last scene took someone out of its cast", () => {
    const { game, cast, plan, close } = midScene();
    game.play("p1", { type: "frameAhead", plan });
    close([{ figure: cast[2]!.figure, how: "won" }] as never);
    expect([table.duePlan(game.table, 3), table.planOf(game.table, "p1")?.title]).toEqual([null, "Next"]);
  });

  test("counts a deadline from when a player is back", () => {
    const day = 86_400_000;
    const { game } = midScene();
    expect([null, 9 * day].map((away) => table.deadlineFor(game.table, day, away))).toEqual([3 * day, 11 * day]);
    game.play("p1", { type: "pace", pace: "inOrder", deadline: 2 });
    expect(table.deadlineFor(game.table, day, null)).toBeNull();
  });

  test("keeps the author's order until it chooses, and in a game begun under earlier rules", () => {
    const paceAfterScene = (plan) => new BotGame({ seed: 1, players: 3, style: "keen", ...plan }).turn().opening.pace;
    const old = new BotGame({ seed: 1, players: 3, style: "keen", version: 2 });
    old.turn();
    old.play("p0", { type: "pace", pace: "byPost", deadline: 0 });
    expect([paceAfterScene({}), paceAfterScene({ pace: "byPost" }), table.paceOf(old.table)]).toEqual([
      "inOrder",
      "byPost",
      "inOrder",
    ]);
  });
});
