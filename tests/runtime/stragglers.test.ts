import { expect, test } from "vitest";
import { planItems } from "../../src/runtime/item-changes.ts";
import { botMove } from "../rules/edges/scene-bot.ts";
import { playTable, Race, read, sceneId, TABLE, tableOf } from "./edges-race.ts";

/** Single moves that arrive from a stalled link, after others have built on their absence. */

async function seated() {
  const race = await new Race(1).run(0);
  const { world } = race;
  const [ann, bob, cat] = world.clients;
  /** Delivers all that can be, and leaves stalled links stalled. */
  const done = async (work) => {
    let isOver = false;
    const result = work.finally(() => (isOver = true));
    for (let isBusy = true; isBusy;) isBusy = (await world.step()) || !isOver;
    return result;
  };
  const playOut = async (id) => {
    while (!read(bob, id).closed) {
      const { by, move } = botMove(read(bob, id).state, world.random, "keen");
      const awake = world.clients.find(({ user, isStalled }) => user === by && !isStalled);
      await done(awake.runtime.mover.play(id, move));
    }
  };
  return { race, world, ann, bob, cat, done, playOut };
}

test("a pass that is taken back too late leaves the scene played since in its place", async () => {
  const { race, world, ann, bob, done, playOut } = await seated();
  await done(playTable(ann, { type: "pass", player: "ann" }));
  ann.isStalled = true;
  const late = ann.runtime.mover.takeBack(TABLE, read(ann, TABLE).steps.at(-1).id);
  await done(race.openScene(bob));
  await playOut(sceneId(tableOf(bob).scene.id));
  await Promise.all([late, world.calm()]);
  expect([...tableOf(ann).past]).toMatchObject([{ director: "bob", ending: "played" }]);
  expect(await race.faults()).toEqual([]);
});

test("a move that arrives after its scene was abandoned does not reopen it, and is handed back", async () => {
  const { race, world, ann, cat, done } = await seated();
  await done(race.openScene(ann));
  const id = sceneId(tableOf(ann).scene.id);
  ann.isStalled = true;
  const late = ann.runtime.mover.play(id, { kind: "play", steps: [{ kind: "speak" }] }, { text: "Too late." });
  await done(cat.runtime.mover.play(id, { kind: "abandon", agree: true, host: true }));
  await Promise.all([late, world.calm()]);
  expect(read(ann, id)).toMatchObject({ closed: true, lost: [{ text: "Too late." }] });
  expect([...tableOf(cat).past]).toMatchObject([{ ending: "abandoned" }]);
});

test("whoever has taken a part over may not leave, and whoever gave it up may", async () => {
  const { race, ann, bob, cat, done } = await seated();
  await done(race.openScene(ann));
  await done(cat.runtime.mover.play(sceneId(tableOf(cat).scene.id), { kind: "handOver", part: "bob", to: "cat" }));
  expect(await done(playTable(cat, { type: "leave", player: "cat" }))).toMatchObject({ code: "inScene" });
  expect(await done(playTable(bob, { type: "leave", player: "bob" }))).toBeNull();
});

test("a state that was added by hand is not given again by a scene, or by a revert", () => {
  const item = { id: "given", type: "state", name: "Hurt", system: {} };
  const ledger = (kind) => [["scene", [{ kind, actor: "ann", item }]]];
  const byHand = [{ id: "own", type: "state", name: " hurt" }];
  for (const plan of [planItems([], ledger("gain"), () => true), planItems(ledger("lose"), [], () => true)]) {
    expect(plan([]).create).toHaveLength(1);
    expect(plan(byHand).create).toEqual([]);
  }
});
