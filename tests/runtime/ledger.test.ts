import { describe, expect, test } from "vitest";
import { deriveId } from "../../src/rules/log/index.ts";
import { till } from "../rules/log/till.ts";
import { World } from "./memory-world.ts";

const LOG = { id: "log", kind: "till" };
const add = (by) => [{ kind: "add", actor: "ann", counter: "c", by }];
const state = { id: "s1", type: "state", name: "Hurt", system: {} };

function world() {
  const made = new World(1, (runtime) => runtime.logs.register({ procedure: till }));
  made.addActor({ ref: "ann" });
  const [one, two] = [made.join("ann"), made.join("ann")];
  const done = async (...work) => (await Promise.all([Promise.all(work), made.calm()]))[0];
  const actor = (client) => client.copy.actors.get("ann");
  const sums = () => [one, two].map((client) => client.runtime.ledgers.of(actor(client)).sum("c"));
  return { made, one, two, done, actor, sums };
}

async function takeCoin({ one, done }) {
  await done(one.runtime.mover.open(LOG, { coins: 2 }));
  for (const type of ["take", "close"]) await done(one.runtime.mover.play(LOG, { type }));
}

test("derived ids are those that stored worlds hold", () => {
  expect(deriveId("scene", 1)).toBe("HRPbq7InZ0cMAIfB");
});

describe("a log's effects", () => {
  test("land once, and outlive the log", async () => {
    const table = world();
    await takeCoin(table);
    expect(table.sums()).toEqual([1, 1]);
    table.made.stored.pages.clear();
    const later = table.made.join("bob");
    await table.made.calm();
    expect(later.runtime.ledgers.of(table.actor(later)).sum("c")).toBe(1);
  });

  test("do not count on a number that has been set by hand since", async () => {
    const table = world();
    await takeCoin(table);
    table.made.addActor({ ...table.made.stored.actors.get("ann"), epochs: { c: "new" } });
    await table.done();
    expect(table.sums()).toEqual([0, 0]);
  });

  test("are not dealt again to an actor that an import has replaced", async () => {
    const table = world();
    await takeCoin(table);
    table.made.addActor({ ref: "ann", life: "imported" });
    await table.done();
    expect(table.sums()).toEqual([0, 0]);
  });
});

describe("direct entries", () => {
  test("count once under one key, items too", async () => {
    const { one, two, done, actor, sums } = world();
    const effects = [...add(2), { kind: "gain", actor: "ann", item: state }];
    await done(...[one, two].map((client) => client.runtime.entries.record(actor(client), "gift", effects)));
    expect(sums()).toEqual([2, 2]);
    expect(actor(two).items).toMatchObject([{ name: "Hurt" }]);
  });

  test("of two spends at once one stands, and the other can tell", async () => {
    const { one, two, done, actor, sums } = world();
    async function spend(client) {
      const { receipt, effects } = client.runtime.entries.nextSpend(actor(client), "spend", add(-3));
      await client.runtime.entries.record(actor(client), receipt.key, effects);
      return receipt;
    }
    const receipts = await done(spend(one), spend(two));
    expect(sums()).toEqual([-3, -3]);
    expect(receipts.filter((receipt) => one.runtime.entries.isDisplaced(actor(one), receipt))).toHaveLength(1);
  });

  test("a hidden roll's result counts only once it is released, and then once", async () => {
    const { one, done, actor, sums } = world();
    await done(one.runtime.entries.defer(actor(one), "roll", add(-1), ""));
    expect(sums()).toEqual([-1, -1]);
    for (let tries = 0; tries < 2; tries++) await done(one.runtime.entries.release(actor(one), "roll", add(5)));
    expect(sums()).toEqual([4, 4]);
  });

  test("a long past is bundled, and adds up as before", async () => {
    const { one, done, actor, sums } = world();
    for (let number = 0; number < 300; number++)
      await done(one.runtime.entries.record(actor(one), `e${number}`, add(1)));
    expect(sums()).toEqual([300, 300]);
    expect(Object.keys(actor(one).ledger).length).toBeLessThan(110);
  });
});

test("two tabs that open the next log open the same one, and the one after it is another", async () => {
  const { one, two, done } = world();
  const ids = [one, two].map((client) => client.runtime.nextLogId("till", "ann"));
  await done(one.runtime.mover.open({ id: ids[0], kind: "till" }, { coins: 1 }));
  expect(ids[0]).toBe(ids[1]);
  expect(new Set([ids[0], two.runtime.nextLogId("till", "ann"), two.runtime.nextLogId("till", "bob")]).size).toBe(3);
});
