import { readFileSync } from "node:fs";
import { createActor, expect, inBothGenerations, test } from "./support/fixtures.ts";

test.use({ systemDir: "tests/fixtures/probe-system" });

const hero = () => game.actors.getName("Hero").toObject().system;

test("throws on what it lacks, and gives nothing before its time", async ({ table }) => {
  const ann = await table.join("Ann", { lang: "ru" });
  for (const path of ["game.combat", "ui.controls", "CONFIG.Wall", "foundry.utils.lerp", "game.user.avatar"]) {
    await expect(ann.evaluate(path)).rejects.toThrow("The preview has no");
  }
  expect(await ann.evaluate(() => game.dice3d)).toBeUndefined();
  expect(await ann.evaluate(() => seen.atInit)).toEqual({ actors: false, text: "PROBE.onlyEnglish" });
  const texts = await ann.evaluate(() => [
    game.i18n.format("PROBE.hello", { name: "Ёж" }),
    game.i18n.localize("PROBE.onlyEnglish"),
  ]);
  expect(texts).toEqual(["Привет, Ёж", "Only in English"]);
});

test("cleans data, and stores nothing that is invalid or refused", async ({ table }) => {
  table.expectError(/must be a finite number|lacks permission/);
  const host = await table.join("Host");
  await createActor(host, { name: "Hero", system: { health: "3.4", stray: 1 } }, ["Ann"]);
  const ann = await table.join("Ann");
  expect(await ann.evaluate(hero)).toEqual({ health: 3, story: "", tags: [], marks: {} });
  expect(await ann.evaluate(() => game.actors.getName("Hero").system.wounded)).toBe(true);

  await ann.evaluate(() => game.actors.getName("Hero").update({ "system.health": 999 }));
  expect(await ann.evaluate(() => game.actors.getName("Hero").update({ "system.health": "x" }))).toBeUndefined();
  await expect(ann.evaluate(() => game.actors.getName("Hero").delete())).rejects.toThrow("lacks permission");
  await expect(ann.evaluate(() => game.settings.set("probe", "mood", "wild"))).rejects.toThrow("lacks permission");
  expect(table.world.actors[0].system.health).toBe(10);
  expect(table.problems.all).toHaveLength(2);
});

test("merges simultaneous writes by key, and arrays whole", async ({ table }) => {
  await createActor(await table.join("Host"), { name: "Hero" }, ["Ann", "Bob"]);
  const pages = [await table.join("Ann"), await table.join("Bob")];
  table.setLatency(300);
  const write = () =>
    game.actors.getName("Hero").update({ system: { marks: { [game.user.name]: 1 }, tags: [game.user.name] } });
  await Promise.all(pages.map((page) => page.evaluate(write)));
  const stored = table.world.actors[0].system;
  expect(stored.marks).toEqual({ Ann: 1, Bob: 1 });
  expect(stored.tags).toHaveLength(1);
  for (const page of pages) await expect.poll(() => page.evaluate(hero)).toEqual(stored);
});

test("a client that was cut off stays behind, and sends only what differs from its own copy", async ({ table }) => {
  const host = await table.join("Host");
  await createActor(host, { name: "Hero" }, ["Ann"]);
  const ann = await table.join("Ann");
  const annIsActive = () => host.evaluate(() => game.users.getName("Ann").active);
  await table.disconnect(ann);
  await expect.poll(annIsActive).toBe(false);
  await host.evaluate(() => game.actors.getName("Hero").update({ "system.health": 1 }));
  await table.reconnect(ann);
  await ann.evaluate(() => game.actors.getName("Hero").update({ system: { health: 5, tags: ["late"] } }));

  expect(await annIsActive()).toBe(true);
  expect(await ann.evaluate(hero)).toMatchObject({ health: 5, tags: ["late"] });
  const fresh = await ann.evaluate(
    async () => (await CONFIG.DatabaseBackend.get(Actor, { query: { name: "Hero" } }))[0].system.health,
  );
  expect(fresh).toBe(1);
  await table.reload(ann);
  expect(await ann.evaluate(hero)).toMatchObject({ health: 1, tags: ["late"] });
});

test("a saved world opens in the other generation with its rolls whole", async ({ table }, { outputDir }) => {
  await table.restart({ generation: 13 });
  const ann = await table.join("Ann");
  await table.queueDice(ann, [6, 2, 6, 1]);
  await ann.evaluate(() => new ProbeRoll("2d6x - 1", {}, { why: "test" }).toMessage());
  table.saveWorld(`${outputDir}/world.json`);
  await table.restart({ generation: 14 });
  await table.loadWorld(`${outputDir}/world.json`);

  const bob = await table.join("Bob");
  const found = await bob.evaluate(() => {
    const [roll] = game.messages.contents[0].rolls;
    return [game.release.generation, roll instanceof ProbeRoll, roll.options, roll.dice[0].values, roll.total];
  });
  expect(found).toEqual([14, true, { why: "test" }, [6, 2, 6, 1], 14]);
});

inBothGenerations((generation) => {
  test("has only its own generation's names", async ({ table }) => {
    const host = await table.join("Host");
    await createActor(host, { name: "Hero", system: { marks: { a: 1, b: 2, c: 3 } } });
    const names = await host.evaluate(() => [
      "_del" in globalThis,
      "applyMode" in ChatMessage,
      "applyRollMode" in ChatMessage,
      game.settings.get("core", "rollMode"),
    ]);
    expect(names).toEqual(generation === 13 ? [false, false, true, "publicroll"] : [true, true, false, null]);

    table.expectError(/deprecated in v14/);
    await host.evaluate(() => game.actors.getName("Hero").update({ "system.marks.-=a": null }));
    if (generation === 14) await host.evaluate(() => game.actors.getName("Hero").update({ "system.marks.b": _del }));
    expect(table.world.actors[0].system.marks).toEqual(generation === 13 ? { b: 2, c: 3 } : { c: 3 });
    expect(table.problems.all).toHaveLength(generation === 13 ? 0 : 1);
  });

  test("a query reaches an online user, who learns the sender only in v14", async ({ table }) => {
    const ann = await table.join("Ann");
    const ask = () => ann.evaluate(() => game.users.getName("Bob").query("probe.who", 7));
    await expect(ask()).rejects.toThrow("not active");
    await table.join("Bob");
    expect(await ask()).toEqual({ data: 7, me: "Bob", from: generation === 14 ? "Ann" : undefined });
  });
});

test("console errors, uncaught errors and paths outside the route prefix are all noticed", async ({ table }) => {
  const ann = await table.join("Ann");
  await ann.evaluate(async () => {
    console.error("logged");
    void Promise.reject(new Error("uncaught"));
    await fetch("/systems/probe/en.json");
  });
  for (const pattern of [/logged/, /uncaught/, /404/]) {
    await expect.poll(() => table.problems.unexpected.join()).toMatch(pattern);
    table.expectError(pattern);
  }
});

test("stalls a link, and duplicates, exports and imports an actor", async ({ table }) => {
  const [host, ann] = await Promise.all([table.join("Host"), table.join("Ann")]);
  const items = [{ name: "Rope", type: await host.evaluate(() => Object.keys(game.system.documentTypes.Item)[0]) }];
  await createActor(host, { name: "Hero", system: { health: 4 }, items }, ["Ann"]);
  const resume = await table.stall(ann);
  const renamed = ann.evaluate(() => game.actors.getName("Hero").update({ "system.health": 5 }).then(Boolean));
  await host.evaluate(() => game.actors.getName("Hero").clone({ name: "Twin" }, { save: true, addSource: true }));
  expect([await ann.evaluate(() => game.actors.size), (await host.evaluate(hero)).health]).toEqual([1, 4]);
  await resume();
  expect([await renamed, await ann.evaluate(() => game.actors.size)]).toEqual([true, 2]);

  const download = host.waitForEvent("download");
  await host.evaluate(() => game.actors.getName("Twin").exportToJSON());
  const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(exported).not.toHaveProperty("_id");
  const json = JSON.stringify({ ...exported, name: "Hero", items: [{ ...items[0], name: "Lamp" }] });
  await host.evaluate((text) => game.actors.getName("Hero").importFromJSON(text).then(Boolean), json);
  await expect
    .poll(() => ann.evaluate(() => game.actors.getName("Hero").items.map(({ name }) => name)))
    .toEqual(["Lamp"]);
  expect((await ann.evaluate(hero)).health).toBe(4);
});
