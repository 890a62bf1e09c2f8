import type { Page } from "@playwright/test";
import { readyTable } from "./support/edges-table.ts";
import { expect, openSheet, test, toasts } from "./support/fixtures.ts";
import { addHero, control, hostHeroes } from "./support/heroes.ts";
import { award, expectExperience, seatPlayers, setOptions } from "./support/pool.ts";
import { logPages } from "./support/stored-logs.ts";

/** A copy, an import or a backup is whole, and counts once. */

const dataOf = (page: Page, name: string) => page.evaluate((wanted) => game.actors.getName(wanted).toObject(), name);

test("a duplicated character keeps all that it has, and goes its own way", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  await setOptions(host, { creationExperience: 12 });
  await control(await openSheet(ann, "Anna"), "finish-creation").click();
  await expect(control(ann, "finish-creation")).toBeHidden();
  await award(host, 14, "Anna");
  await expectExperience(ann, "Anna", 14);

  await host.evaluate(() => game.actors.getName("Anna").clone({ name: "Twin" }, { save: true }).then(Boolean));
  await award(host, 1, "Twin");
  await table.reload(ann);
  await expectExperience(ann, "Twin", 15);
  await expectExperience(ann, "Anna", 14);
  expect((await dataOf(ann, "Twin")).items).toEqual((await dataOf(ann, "Anna")).items);
  await expect(await openSheet(ann, "Twin")).toContainText("Buy a quality");
});

test("data imported over a character from the wizard stays", async ({ table }) => {
  const characters = { Bob: { parameters: [7, 3, 3, 3], goal: "Reach the sea" } };
  const [ann, bob] = (await readyTable(table, ["Ann", "Bob"], { characters })) as [Page, Page];
  await expect.poll(async () => (await dataOf(ann, "Bram")).items.length).toBe(5);
  const { system, items } = await dataOf(ann, "Bram");
  const json = JSON.stringify({ name: "Ilse", type: "character", system, items });
  await ann.evaluate((text) => game.actors.getName("Agatha").importFromJSON(text).then(Boolean), json);
  for (const page of [ann, bob]) await table.reload(page);
  const imported = await dataOf(bob, "Ilse");
  expect(imported.system.edges).toMatchObject({ parameters: [7, 3, 3, 3], goal: { text: "Reach the sea" } });
  expect(imported.items.map(({ name }) => name)).toEqual(items.map(({ name }) => name));
});

test("a hero who is deleted and imported again owes nothing for an old advance", async ({ table }) => {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann", { milestones: 3 });
  const exported = await dataOf(host, "Mira");
  const buy = async () => {
    const sheet = await openSheet(host, "Mira");
    await control(sheet, "advance").click();
    await control(host, "buy-body").click();
    await control(host, "spend").click();
    await expect(control(sheet, "check-body")).toContainText("+1");
  };
  const numbers = () => host.evaluate(() => game.actors.getName("Mira").getRollData().heroes);
  await buy();
  await host.evaluate(async (data) => {
    await game.actors.getName("Mira").delete();
    await Actor.create(data, { keepId: true });
  }, exported);
  await table.reload(host);
  expect(await numbers()).toMatchObject({ milestones: 3, body: 0 });
  await buy();
  expect(await numbers()).toMatchObject({ milestones: 0, body: 1 });
});

test("a copy of the moves journal takes no moves and can go, and a backup that returns counts once", async ({
  table,
}) => {
  const { host } = await seatPlayers(table);
  const moves = () => table.world.journal.filter(({ flags }) => flags.grani.role === "logs");
  const entries = ({ pages }) => pages.flatMap(({ flags }) => Object.keys(flags.grani.entries)).length;
  await award(host, 11, "Anna");
  const [{ _id: original }] = moves();
  // The lowest id, which would otherwise be the one written to.
  const copy = "0".repeat(16);
  await host.evaluate(
    ([id, _id]) => JournalEntry.create({ ...game.journal.get(id).toObject(), _id }, { keepId: true }).then(Boolean),
    [original, copy],
  );
  await award(host, 3, "Anna");
  await expectExperience(host, "Anna", 14);
  expect(moves().map(entries)).toEqual([3, 2]);
  await host.evaluate((id) => game.journal.get(id).delete().then(Boolean), copy);
  await expect(toasts(host)).toHaveCount(0);
  expect(moves()).toHaveLength(1);

  const backup = structuredClone(moves()[0]);
  await expect.poll(() => Object.keys(table.world.actors[0].system.ledger)).toHaveLength(2);
  await table.restart({ world: { ...table.world, journal: [] } });
  const back = await table.join("Host");
  await expect.poll(moves).toHaveLength(1);
  await back.waitForFunction(() => game.journal.size === 2);
  expect(await award(back, 3, "Anna")).toBe(true);
  await expect.poll(() => Object.keys(table.world.actors[0].system.ledger)).toHaveLength(3);
  await back.evaluate(({ _id, ...data }) => JournalEntry.create(data).then(Boolean), backup);
  expect(logPages(table)).toHaveLength(2);
  await expectExperience(back, "Anna", 17);
  await award(back, 1, "Anna");
  await table.reload(back);
  await expectExperience(back, "Anna", 18);
});
