import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { composeEdit, composeMove, composeTakeBack, Refusal, replay } from "../../../src/rules/log/index.ts";
import { opened, play, read, till } from "./till.ts";

const ids = (entries) => entries.map(({ id }) => id);
const takeBack = (stored, id, target, by = "ann") => ({
  ...stored,
  [id]: composeTakeBack(read(stored), target, { by }),
});

describe("rival moves", () => {
  test("the lowest id wins, and the loser's text is handed back", () => {
    const log = read({ ...play(opened(), "b", "note", { text: "Mine" }), ...play(opened(), "a", "note") });
    expect(log.state.notes).toEqual(["a"]);
    expect(log.lost).toMatchObject([{ id: "b", text: "Mine" }]);
  });

  test("a straggler cannot undo a move that has been followed", () => {
    const followed = play(play(opened(), "y", "note"), "z", "note");
    expect(read({ ...followed, ...play(opened(), "a", "close") }).state.notes).toEqual(["y", "z"]);
  });

  test("a move that closes the log beats its rival", () => {
    expect(read({ ...play(opened(), "z", "close"), ...play(opened(), "a", "note") }).closed).toBe(true);
  });

  test("what follows a lost move is lost with it", () => {
    const winner = play(play(play(opened(), "a", "note"), "b", "note"), "c", "note");
    const loser = play(play(opened(), "x", "note"), "y", "note");
    expect(ids(read({ ...winner, ...loser }).lost)).toEqual(["x", "y"]);
  });
});

describe("moves that commute", () => {
  const both = (coins) => ({ ...play(opened(coins), "a", "take"), ...play(opened(coins), "b", "take", { by: "bob" }) });

  test("both count", () => expect(read(both(2)).state.takers).toEqual(["ann", "bob"]));

  test("the last coin is taken once", () => {
    expect(read(both(1)).state.takers).toEqual(["ann"]);
    expect(ids(read(both(1)).lost)).toEqual(["b"]);
  });

  test("a straggler comes after the moves that were made without it, and stays there", () => {
    const met = { ...play(play(opened(3), "y", "take"), "z", "take"), ...play(opened(3), "a", "take") };
    expect(ids(read(met).steps)).toEqual(["open", "y", "z", "a"]);
    expect(ids(read(play(met, "b", "note")).steps)).toEqual(["open", "y", "z", "a", "b"]);
  });

  test("one that an ordered move did not see comes after it", () => {
    const log = read({ ...play(opened(), "a", "take"), ...play(opened(), "b", "note") });
    expect(ids(log.steps)).toEqual(["open", "b", "a"]);
  });

  test("one that an ordered move saw keeps its place against a straggler", () => {
    const seen = play(play(opened(1), "y", "take"), "z", "note");
    expect(read({ ...seen, ...play(opened(1), "a", "take", { by: "bob" }) }).state.takers).toEqual(["ann"]);
  });
});

describe("taking back and mending", () => {
  const noted = play(opened(), "m", "note", { text: "Tpyo" });

  test("the author takes back the last move, and nothing is reported lost", () => {
    expect(read(noted).takeBackBy).toBe("ann");
    expect(read(takeBack(noted, "t", "m"))).toMatchObject({ state: { notes: [] }, lost: [] });
  });

  test.each([
    ["another's move", noted, "bob"],
    ["a roll", play(opened(), "m", "note", { rolled: true }), "ann"],
    ["a close", play(opened(), "m", "close"), "ann"],
    ["a followed move", play(noted, "n", "note", { by: "bob" }), "ann"],
  ])("%s cannot be taken back", (_name, stored, by) => {
    expect(read(takeBack(stored, "t", "m", by)).state).toEqual(read(stored).state);
  });

  test("a move made at the same moment beats the take-back", () => {
    expect(read({ ...takeBack(noted, "a", "m"), ...play(noted, "z", "note") }).state.notes).toEqual(["m", "z"]);
  });

  test("only its author mends narration, and the latest mend stands", () => {
    const mend = (stored, id, by, text) => ({ ...stored, [id]: composeEdit(read(stored), "m", { by, text }) });
    const mended = mend(mend(mend(noted, "z", "ann", "Typi"), "a", "ann", "Typo"), "b", "bob", "Not his");
    expect(read(mended).steps[1].text).toBe("Typo");
  });
});

describe("stored data", () => {
  const three = play(play(play(opened(), "a", "note"), "b", "note"), "c", "note");

  test.each([["{"], [7], [JSON.stringify({ ...JSON.parse(three.b), move: { type: "dance" } })]])(
    "play goes on from before the damaged entry %s",
    (broken) => {
      const stored = { ...three, b: broken };
      expect(read(stored)).toMatchObject({ state: { notes: ["a"] }, damaged: ["b"], lost: [{ id: "c" }] });
      expect(read(play(stored, "d", "note")).state.notes).toEqual(["a", "d"]);
    },
  );

  test("a gap is reported", () => {
    const { b: _dropped, ...stored } = three;
    expect(read(stored).missing).toEqual(["b"]);
  });

  test("a log without its opening, or from a newer version, has no state", () => {
    expect(replay(till, "log", { a: three.a })).toBe("damaged");
    expect(replay(till, "log", { ...three, d: JSON.stringify({ v: 99, is: "future" }) })).toBe("newer");
  });

  test("a closed log's effects outlive a change of the rules", () => {
    const closed = play(play(opened(), "a", "take"), "b", "close");
    expect(read(closed, { ...till, effects: () => [] }).effects).toEqual([
      { kind: "add", actor: "ann", counter: "c", by: 1 },
    ]);
  });

  test("an illegal or unreadable move is not composed", () => {
    expect(composeMove(till, read(opened(0)), "a", { type: "take" }, { by: "ann" })).toEqual(new Refusal("empty"));
    expect(composeMove(till, read(opened()), "a", { type: "dance" }, { by: "ann" })).toBeNull();
  });
});

test("however far clients lag, all agree, and each move counts or is handed back", () => {
  const move = fc.record({
    type: fc.constantFrom("take", "take", "note", "note", "close"),
    lag: fc.nat(3),
    id: fc.uuid(),
  });
  fc.assert(
    fc.property(fc.uniqueArray(move, { maxLength: 25, selector: ({ id }) => id }), fc.nat(), (moves, seed) => {
      let server = opened(5);
      for (const { type, lag, id } of moves) {
        const entries = Object.entries(server);
        server = {
          ...server,
          ...play(Object.fromEntries(entries.slice(0, Math.max(1, entries.length - lag))), id, type),
        };
      }
      const entries = Object.entries(server);
      const [shuffled] = fc.sample(fc.shuffledSubarray(entries, { minLength: entries.length }), { seed, numRuns: 1 });
      const log = read(server);
      expect(read(Object.fromEntries(shuffled))).toEqual(log);
      expect(new Set(ids([...log.steps, ...log.lost]))).toEqual(new Set(Object.keys(server)));
      expect(log.steps.length + log.lost.length).toBe(entries.length);
      expect(log.state.coins + log.state.takers.length).toBe(5);
    }),
    { numRuns: 300 },
  );
});
