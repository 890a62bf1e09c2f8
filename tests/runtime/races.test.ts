import { afterEach, expect, test, vi } from "vitest";
import { ActorLedger } from "../../src/runtime/actor-ledger.ts";
import { LogStore } from "../../src/runtime/log-store.ts";
import { Mover } from "../../src/runtime/mover.ts";
import { Race } from "./edges-race.ts";

const SEEDS = Number(process.env.RACE_SEEDS ?? 200);
const TURNS = 250;

afterEach(() => vi.restoreAllMocks());

test(
  "five clients on stalling links end agreed at either pace, with history final and no word lost",
  { timeout: SEEDS * 2000 },
  async () => {
    const totals = {};
    for (let seed = 0; seed < SEEDS; seed++) {
      const race = await new Race(seed, seed % 2 ? "byPost" : "inOrder").run(TURNS);
      for (const [name, count] of Object.entries(race.counts)) totals[name] = (totals[name] ?? 0) + count;
      expect(await race.faults(), `seed ${seed}: ${race.world.errors.join()}`).toEqual([]);
    }
    expect(Object.keys(totals).filter((name) => totals[name] === 0)).toEqual([]);
  },
);

test("a move that was lost, and then taken back, is regained when it counts after all", async () => {
  expect(await (await new Race(636).run(TURNS)).faults()).toEqual([]);
});

const putPage = Reflect.get(LogStore.prototype, "putPage");

test.each([
  [
    "scenes are not sealed",
    "a scene reads as the table sealed it",
    () => vi.spyOn(Mover.prototype, "secure").mockResolvedValue(null),
  ],
  [
    "ledgers do not follow the logs",
    "all clients agree",
    () => vi.spyOn(ActorLedger.prototype, "catchUp").mockReturnValue(),
  ],
  [
    "a client ignores some pages",
    "all clients agree",
    () =>
      vi.spyOn(LogStore.prototype, "putPage").mockImplementation(function (page) {
        if (page.kind === "edges.table" || Object.keys(page.entries).length < 9) putPage.call(this, page);
      }),
  ],
])("the races notice when %s", { timeout: 300_000 }, async (_breakage, promise, breakIt) => {
  breakIt();
  let faults = [];
  for (let seed = 0; seed < 500 && !faults.includes(promise); seed++)
    faults = await (await new Race(seed).run(TURNS)).faults();
  expect(faults).toContain(promise);
});
