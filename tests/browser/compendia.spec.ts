import { readPacks } from "../../tools/packs/index.ts";
import { createActor, expect, inBothGenerations, lastCard, openPack, openSheet, test } from "./support/fixtures.ts";

const packs = readPacks();
const withoutFolders = (documents) => documents.filter(({ _key }) => !_key.startsWith("!folders!"));

/** What a source says about a document, less the two fields that are the database's own business. */
const authored = (documents) =>
  JSON.parse(JSON.stringify(documents, (key, value) => (key === "_key" || key === "_stats" ? undefined : value)));

inBothGenerations(() => {
  test("a player can open every pack but the adventures, and the data models keep every field of every document", async ({
    table,
  }) => {
    const ann = await table.join("Ann");
    expect(await ann.evaluate(() => game.packs.size)).toBe(packs.length);

    for (const { name, documents } of packs.filter((pack) => !pack.name.startsWith("adventures"))) {
      const expected = authored(withoutFolders(documents));
      const window = await openPack(ann, `grani.${name}`);
      await expect(window.locator("[data-entry-id]"), name).toHaveCount(expected.length);
      await window.locator("[data-action=close]").click();

      const loaded = await ann.evaluate(async (id) => {
        const all = await game.packs.get(id).getDocuments();
        return Object.fromEntries(all.map((document) => [document.id, document.toObject()]));
      }, `grani.${name}`);
      expect(loaded, name).toMatchObject(Object.fromEntries(expected.map((document) => [document._id, document])));
    }
  });
});

test("a player drags a state and an aspect from the compendium onto their sheet", async ({ table }) => {
  const host = await table.join("Host");
  const id = await createActor(host, { name: "Tilly", system: { ruleset: "edges" } }, ["Ann"]);
  await table.leave(host);
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, id);
  const pack = await openPack(ann, "grani.items-en");
  for (const name of ["Licked by the Tsar", "Cannot refuse a dare"]) {
    await pack.getByText(name, { exact: true }).dragTo(sheet.locator(".window-content"));
    await expect(sheet).toContainText(name);
  }
  const items = await ann.evaluate((id) => game.actors.get(id).items.map((item) => item.toObject().system), id);
  expect(items).toMatchObject([{ polarity: "positive" }, { kind: "flaw" }]);
});

test("a player rolls on a table and reads the rules without importing them", async ({ table }) => {
  const ann = await table.join("Ann");
  await table.queueDice(ann, [20]);
  const tables = await openPack(ann, "grani.tables-en");
  await tables.getByText("Slow Light: Names").click();
  await ann.locator(".roll-table-sheet").getByRole("button", { name: "1d20" }).click();
  await expect(lastCard(ann)).toContainText("Sam Monday");

  const rules = await openPack(ann, "grani.rules-en");
  await rules.getByText("Codex of Heroes: rules").click();
  const milestones = ann.locator(".journal-entry-page").last();
  await expect(milestones).toContainText("[F] which you name yourself");
  await expect(milestones).toContainText("[F] our fill");
});

test("every kind of actor and item opens its sheet from the pack, read-only", async ({ table }) => {
  const ann = await table.join("Ann", { lang: "ru" });
  for (const { name, documents } of packs.filter((pack) => /^(items|factions)-ru/.test(pack.name))) {
    const kinds = new Map(withoutFolders(documents).map((entry) => [`${entry.type}.${entry.system.kind}`, entry]));
    for (const entry of kinds.values()) {
      const id = await ann.evaluate(
        async ([pack, id]) => (await (await game.packs.get(pack).getDocument(id)).sheet.render({ force: true })).id,
        [`grani.${name}`, entry._id],
      );
      const sheet = ann.locator(`[id="${id}"]`);
      await expect(sheet.locator(".window-content")).toContainText(entry.name);
      await expect(sheet.locator("input:enabled")).toHaveCount(0);
      await sheet.locator("[data-action=close]").click();
    }
  }
});
