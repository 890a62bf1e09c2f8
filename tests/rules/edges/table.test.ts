import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { blankBlueprint, complete } from "../../../src/rules/edges/creation.ts";
import type { SceneResult } from "../../../src/rules/edges/model.ts";
import * as rules from "../../../src/rules/edges/table/index.ts";
import { Refusal } from "../../../src/rules/log/index.ts";

const blueprint = (type: "character" | "faction") =>
  complete(
    blankBlueprint(type, 4),
    () => 1,
    (line) => ({ [line]: line }),
  );

/** Players a, b and c hold characters A, B and C; F is a faction and S a shared character. */
function seated() {
  const results = new Map<string, SceneResult>();
  const lookup = (id: string) => results.get(id) ?? null;
  const procedure = rules.tableProcedure(lookup);
  const log: { move: rules.TableMove; by: string; id: string }[] = [];
  const replay = () =>
    log.reduce((table, { move, ...origin }) => {
      const next = procedure.apply(table, move, origin);
      return next instanceof Refusal ? table : next;
    }, rules.EMPTY_TABLE);
  const now = () => rules.present(replay(), lookup);
  const play = (by: string, action: rules.TableAction) => {
    const entry = { move: v.parse(procedure.move, rules.moveAt(now(), action)), by, id: `m${log.length}` };
    const next = procedure.apply(replay(), entry.move, entry);
    if (next instanceof Refusal) return next.code;
    log.push(entry);
    return "ok";
  };
  const make = (by: string, figure: string, personal = true, type: "character" | "faction" = "character") =>
    play(by, { type: "create", figure, personal, blueprint: blueprint(type) });
  const open = (by: string, scene: string, kind: rules.Frame["kind"] = "faceOff", parts = ["Aa", "Bb"]) => {
    const cast = parts.map((part) => ({ figure: part[0]!, player: part[1]! }));
    return play(by, { type: "open", scene, kind, cast, exitsToEnd: 2 });
  };
  const close = (scene: string, result: Partial<SceneResult> = {}) =>
    results.set(scene, { ending: "played", effects: [], tokens: {}, exits: [], ...result });
  for (const player of "abc") {
    play(player, { type: "join", name: player });
    make(player, player.toUpperCase());
  }
  make("a", "F", false, "faction");
  make("a", "S", false);
  const held = () => now().seats.map((seat) => seat.character);
  return { now, play, make, open, close, held, results };
}

describe("seats", () => {
  test("passing, skipping, reordering and leaving move the turn", () => {
    const { now, play } = seated();
    play("a", { type: "pass", player: "a" });
    expect(play("c", { type: "pass", player: "a" })).toBe("turnMoved");
    play("c", { type: "reorder", order: ["b", "a"] });
    play("c", { type: "pass", player: "b" });
    expect(now().director).toBe("a");
    play("a", { type: "leave", player: "a" });
    expect(now().director).toBe("c");
    expect(rules.roleOf(now(), now().members.A!)).toBe("shared");
  });

  test("tokens never go under nothing, and sitting down again earns none", () => {
    const { now, play } = seated();
    const takeOne = () => play("b", { type: "award", player: "a", by: -1 });
    expect([takeOne(), takeOne(), takeOne()]).toEqual(["ok", "ok", "noTokens"]);
    play("a", { type: "leave", player: "a" });
    play("a", { type: "join", name: "a" });
    expect(now().tokens).toEqual({ a: 0, b: 2, c: 2 });
  });

  test("a player may join during a scene, but nobody walks out of one", () => {
    const { play, open } = seated();
    open("a", "1");
    expect(play("d", { type: "join", name: "d" })).toBe("ok");
    expect(play("b", { type: "leave", player: "b" })).toBe("inScene");
    expect(play("c", { type: "leave", player: "c" })).toBe("ok");
  });
});

describe("characters", () => {
  test("a blank actor is claimed once, and only by a whole character", () => {
    const { play, make } = seated();
    expect(make("b", "S", false)).toBe("claimed");
    const unfinished = blankBlueprint("character", 4);
    expect(play("b", { type: "create", figure: "X", personal: false, blueprint: unfinished })).toBe("unfinished");
  });

  test("a blueprint gives three aspects and two states, whose ids come from the claim", () => {
    const effects = rules.tableProcedure(() => null).effects!(seated().now());
    const items = effects.flatMap((effect) => (effect.kind === "gain" ? effect.item : []));
    expect(new Set(items.map(({ id }) => id)).size).toBe(5 * 5);
    expect(items.slice(0, 5).map(({ name }) => name)).toEqual(["concept", "flaw", "virtue", "positive", "negative"]);
  });

  test("once play has begun, a swap waits for one's turn and frees the old character", () => {
    const { play, open, close, held } = seated();
    open("a", "1");
    close("1");
    expect(play("a", { type: "take", figure: "S" })).toBe("notYourTurn");
    expect(play("b", { type: "take", figure: "A" })).toBe("held");
    expect(play("b", { type: "take", figure: "F" })).toBe("notACharacter");
    play("b", { type: "take", figure: "S" });
    play("b", { type: "pass", player: "b" });
    play("c", { type: "take", figure: "B" });
    expect(held()).toEqual(["A", "S", "B"]);
  });

  test("after an exit the player takes a new character at once, even during a scene", () => {
    const { make, open, close, held } = seated();
    open("a", "1");
    close("1", { exits: [{ figure: "A", how: "won" }] });
    open("b", "2", "faceOff", ["Bb", "Cc"]);
    expect(make("a", "X")).toBe("ok");
    expect(held()).toEqual(["X", "B", "C"]);
  });
});

describe("scenes", () => {
  test.each([
    ["b", "faceOff", ["Aa", "Bb"], "notYourTurn"],
    ["a", "faceOff", ["Aa"], "castTooSmall"],
    ["a", "faceOff", ["Aa", "Aa"], "castRepeats"],
    ["a", "faceOff", ["Aa", "Ba"], "held"],
    ["a", "faceOff", ["Aa", "Zb"], "notInPlay"],
    ["a", "faceOff", ["Aa", "Fz"], "notSeated"],
    ["a", "faceOff", ["Fa", "Sa", "Bb"], "ok"],
    ["a", "introduction", ["Bb"], "introductionCast"],
    ["a", "deal", ["Sa", "Fa"], "dealCast"],
    ["a", "deal", ["Aa", "Fb"], "ok"],
  ] as const)("%s opening a %s with %j: %s", (by, kind, cast, outcome) => {
    expect(seated().open(by, "1", kind, [...cast])).toBe(outcome);
  });

  test("the suggested cast is legal for every kind", () => {
    const table = seated().now();
    for (const kind of ["faceOff", "introduction", "deal"] as const) {
      expect(rules.castRefusal(table, { kind, cast: rules.suggestedCast(table, kind, "b") }, "b")).toBeNull();
    }
  });

  test("an introduction is had once; an abandoned one costs neither it nor the turn", () => {
    const { open, close } = seated();
    open("a", "1", "introduction", ["Fa"]);
    close("1", { ending: "abandoned" });
    expect(open("a", "2", "introduction", ["Fa"])).toBe("ok");
    close("2");
    expect(open("b", "3", "introduction", ["Fb"])).toBe("introduced");
  });

  test("a revert takes back tokens and exits, and keeps the moves made since", () => {
    const { now, play, make, open, close, held } = seated();
    open("a", "1");
    close("1", { tokens: { a: -2, b: 1 }, exits: [{ figure: "A", how: "defeated" }] });
    expect(now().tokens).toEqual({ a: 0, b: 3, c: 2 });
    make("a", "X");
    expect(play("b", { type: "revert", scene: "1" })).toBe("ok");
    expect(now()).toMatchObject({ tokens: { a: 2, b: 2 }, exits: [], director: "b" });
    expect(now().members.A!.status).toBe("playing");
    expect(held()).toEqual(["X", "B", "C"]);
  });

  test("a scene that was abandoned does not stand in the way of reverting the one before", () => {
    const { now, play, open, close } = seated();
    open("a", "1");
    close("1", { tokens: { a: -2 } });
    open("b", "2");
    close("2", { ending: "abandoned" });
    expect(play("b", { type: "revert", scene: "1" })).toBe("ok");
    expect(now().tokens.a).toBe(2);
  });

  test("a scene that cannot be read is written off, and losing an old one changes nothing", () => {
    const { now, play, open, close, results } = seated();
    open("a", "1");
    close("1", { ending: "abandoned" });
    open("a", "2");
    play("c", { type: "writeOff" });
    expect(open("b", "3")).toBe("ok");
    results.delete("1");
    expect([...now().past].map((scene) => scene.ending)).toEqual(["abandoned", "lost"]);
    expect(now().scene?.id).toBe("3");
  });
});

describe("the end", () => {
  function ended() {
    const table = seated();
    table.open("a", "1", "faceOff", ["Aa", "Bb", "Fc"]);
    const exits = ["A", "B", "F"].map((figure) => ({ figure, how: "won" as const }));
    table.close("1", { exits, tokens: { c: 1 } });
    return table;
  }

  test("only personal exits count, and the table may play on", () => {
    const { now, play, open } = ended();
    expect(rules.personalExits(now())).toBe(2);
    expect(open("b", "2", "faceOff", ["Sb", "Cc"])).toBe("gameOver");
    play("a", { type: "playOn" });
    expect(open("b", "2", "faceOff", ["Sb", "Cc"])).toBe("ok");
  });

  test("playing on is undone with the scene that ended the game, so the game can end again", () => {
    const { play, open, close } = ended();
    play("a", { type: "playOn" });
    play("a", { type: "revert", scene: "1" });
    open("b", "2");
    close("2", { exits: ["A", "B"].map((figure) => ({ figure, how: "won" as const })) });
    expect(open("c", "3", "faceOff", ["Sb", "Cc"])).toBe("gameOver");
  });

  test("a new game begins once, renews tokens and lets those who left return", () => {
    const { now, play, held } = ended();
    expect(play("a", { type: "recall", figure: "A" })).toBe("cannotReturnYet");
    play("a", { type: "newGame", after: 1 });
    expect(play("b", { type: "newGame", after: 1 })).toBe("alreadyDone");
    play("a", { type: "recall", figure: "A" });
    play("a", { type: "take", figure: "A" });
    expect(now()).toMatchObject({ game: 2, exits: [], tokens: { c: 2 } });
    expect(held()).toEqual(["A", null, "C"]);
  });
});
