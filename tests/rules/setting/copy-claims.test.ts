import { expect, test } from "vitest";
import { composeMove, composeOpening, OPENING, replay, type Replay } from "../../../src/rules/log/index.ts";
import { currentOf, settingProcedure, type Shelf, type ShelfMove } from "../../../src/rules/setting/index.ts";
import { read } from "../../importer/support.ts";

const put: ShelfMove = {
  type: "put",
  setting: { id: "fen", version: 1, module: read("# Fen\n\n## Names\n- Ann").module },
};
const claim = (timesPut?: number): ShelfMove => ({ type: "copy", setting: "fen", timesPut });

const replayed = (...entries: object[]) =>
  replay(settingProcedure, "shelf", {
    [OPENING]: composeOpening({}, { by: "" }),
    ...Object.fromEntries(entries.flatMap((entry) => Object.entries(entry))),
  }) as Replay<ShelfMove, Shelf>;
const write = (id: string, move: ShelfMove, ...seen: object[]) => ({
  [id]: composeMove(settingProcedure, replayed(...seen), id, move, { by: "gm" }),
});
const claimsIn = (...entries: object[]) => currentOf(replayed(...entries).state)?.timesCopied;

test("of two GM tabs exactly one wins the copying, though both also claimed an earlier put", () => {
  const [ann, bob] = [write("ann", put), write("bob", put)];
  const [earlyA, earlyB] = [write("a1", claim(1), ann), write("b1", claim(1), ann)];
  const lateA = write("a2", claim(2), ann, bob, earlyA);
  const lateB = write("b2", claim(2), ann, bob, earlyA, earlyB);
  expect(claimsIn(ann, bob, earlyA, earlyB)).toBe(0);
  expect(claimsIn(ann, bob, earlyA, earlyB, lateA)).toBe(1);
  expect(claimsIn(ann, bob, earlyA, earlyB, lateA, lateB)).toBe(2);
});

test("a claim that names no put is for the latest", () => {
  const ann = write("ann", put);
  expect(claimsIn(ann, write("a1", claim(), ann))).toBe(1);
});

test("work on a setting stays unfinished until it is reported done, except in the first version", () => {
  const ann = write("ann", put);
  const none = write("none", { type: "choose", setting: null }, ann);
  const followed = write("done", { type: "followed", through: "ann" }, ann, none);
  expect(replayed(ann, none, followed).state.unfollowed).toMatchObject([{ id: "none", from: { id: "fen" } }]);
  const copying = write("a1", claim(1), ann);
  const copied = write("a2", { type: "copied", setting: "fen" }, ann, copying);
  expect(currentOf(replayed(ann, copying).state)?.isCopying).toBe(true);
  expect(currentOf(replayed(ann, copying, copied).state)?.isCopying).toBe(false);

  const old = [put, claim(1)].reduce(
    (shelf, move) => settingProcedure.apply(shelf, move, { id: move.type, by: "gm" }) as Shelf,
    settingProcedure.open({}, { id: "shelf", by: "" }),
  );
  expect(old).toMatchObject({ unfollowed: [], settings: [{ timesCopied: 1, isCopying: false }] });
});
