import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { choicesFor, choicesOf, factionsOf, journalData } from "../../src/rules/setting/index.ts";
import { read } from "../importer/support.ts";
import { control, hostWorld, openPanel, panelOf } from "./support/edges-table.ts";
import {
  cards,
  dropData,
  expect,
  fromPack,
  inBothGenerations,
  lastCard,
  openPack,
  test,
  toasts,
} from "./support/fixtures.ts";
import { closeWindow, copyToSidebar, factionNames, openImporter, openSetting, worldCopies } from "./support/setting.ts";
import { castOf } from "./support/controls.ts";

const SOURCE = readFileSync(new URL("../../packs/settings/slow-light.en.md", import.meta.url), "utf8");
const SHIPPED = read(SOURCE).module;
const PLACES = SHIPPED.tables.find(({ name }) => name === "Places")!;
const FACTIONS = factionsOf("slow-light.en", SHIPPED)
  .map(({ name }) => name)
  .sort();

async function dragToPanel(page: Page, pack: string, name: string | RegExp) {
  const panel = await openPanel(page);
  const window = await openPack(page, `grani.${pack}`);
  await window
    .locator(".entry-name")
    .getByText(name, { exact: true })
    .first()
    .dragTo(panel.locator("[data-region=cast]"));
  await closeWindow(window);
  return panel;
}

const actorData = (page: Page, name: string) => page.evaluate((wanted) => game.actors.getName(wanted).toObject(), name);

inBothGenerations(() => {
  test("a setting imported in Foundry's way is played, and the GM's copies follow its text and keep their edits", async ({
    table,
  }) => {
    const host = await hostWorld(table);
    const importShipped = async () => {
      const pack = await openPack(host, "grani.settings-en");
      await pack.getByRole("button", { name: `Import: ${SHIPPED.title}` }).click();
      await closeWindow(pack);
    };
    await importShipped();
    await expect.poll(() => factionNames(host)).toEqual(FACTIONS);
    expect(await worldCopies(host)).toEqual({ journals: [SHIPPED.title], tables: [] });
    await copyToSidebar(host);
    const copies = await worldCopies(host);
    expect([copies.journals, copies.tables.length]).toEqual([[SHIPPED.title], SHIPPED.tables.length]);
    await table.queueDice(host, [2]);
    await host.evaluate(async (name) => {
      await game.tables.getName(name).draw();
      await game.tables.getName(name).update({ formula: "1d2" });
    }, `${SHIPPED.title}: Places`);
    await expect(lastCard(host)).toContainText(choicesOf([PLACES])[1]!.name);

    const question = host.locator("#grani-setting-version");
    await importShipped();
    await expect(question).toContainText("The text is the same.");
    await control(question, "cancel").click();
    await expect(question).toHaveCount(0);

    const source = `${SOURCE}\n## Factions\n1. The Latecomers\n`;
    const newer = journalData({ id: "slow-light.en", version: 99, source }, read(source).module);
    await host.evaluate((data) => JournalEntry.create(data, { keepId: true }).then(() => {}), newer);
    await control(question, "replace").click();
    await expect.poll(() => factionNames(host)).toEqual([...FACTIONS, "The Latecomers"].sort());
    expect(await worldCopies(host)).toEqual(copies);
    await copyToSidebar(host);
    const tables = [...copies.tables, `${SHIPPED.title}: Factions`].sort();
    expect(await worldCopies(host)).toEqual({ ...copies, tables });
    expect(await host.evaluate((name) => game.tables.getName(name).formula, `${SHIPPED.title}: Places`)).toBe("1d2");
  });
});

test("with no GM online, a player drags in a setting's folder, and then another setting", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  const title = (await openPanel(ann)).locator("[data-region=scenes]");
  const pack = await openPack(ann, "grani.settings-en");
  await pack.locator(".folder summary", { hasText: SHIPPED.title }).dragTo(castOf(ann));
  await expect(title).toContainText(SHIPPED.title);
  await expect.poll(() => factionNames(ann)).toEqual(FACTIONS);
  await closeWindow(pack);
  await dragToPanel(ann, "settings-en", "The Tsar Is Not a Bear");
  await expect(castOf(ann)).toContainText("The Lower Town");
});

test("a long setting is read away from the page, whether it is typed or imported", async ({ table }) => {
  const host = await hostWorld(table);
  const importer = await openImporter(host);
  const lines = Array.from({ length: 5000 }, (_, index) => `${index + 1}. Keeper of gate ${index}`).join("\n");
  const source = `Gates\n\nConcepts\n${lines}`;
  await host.evaluate((text) => navigator.clipboard.writeText(text), source);
  await Promise.all([host.waitForEvent("worker"), control(importer, "setting-text").press("Control+V")]);
  await control(importer, "setting-text").press("Control+Home");
  await host.keyboard.type("Many ");
  await expect(importer.getByRole("heading", { name: "Many Gates" })).toBeVisible();
  await control(importer, "import-setting").click();
  const title = panelOf(host).locator("[data-region=scenes]");
  await expect(title).toContainText("Many Gates");

  const entry = { name: "Gates", flags: { grani: { setting: { id: "gates", version: 1, source } } } };
  await Promise.all([
    host.waitForEvent("worker"),
    host.evaluate((data) => JournalEntry.create(data).then(() => {}), entry),
  ]);
  await expect(title).not.toContainText("Many");
  await expect(title).toContainText("Gates");
});

test("a single faction, state or table can be dropped on the panel, and a stray journal entry is explained", async ({
  table,
}) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  const faction = factionsOf("slow-light.en", SHIPPED)[0]!;
  await dragToPanel(ann, "factions-en", faction.name);
  await expect.poll(() => factionNames(ann)).toEqual([faction.name]);
  expect((await actorData(ann, faction.name)).items.map(({ name }) => name)).toContain(faction.flaw);
  await dragToPanel(ann, "factions-en", faction.name);
  await expect(toasts(ann).last()).toContainText("already been brought into play");

  await dragToPanel(ann, "rules-en", /^Edges of Events/);
  await expect(toasts(ann).last()).toContainText("is not a setting module");

  await dragToPanel(ann, "tables-en", `${SHIPPED.title}: Places`);
  await control(ann, "confirm").click();
  const state = choicesFor(SHIPPED, "negativeStates")[0]!.name;
  await dragToPanel(ann, "items-en", state);
  const window = await openSetting(ann);
  await expect(window.locator(".grani-tag", { hasText: state })).toBeVisible();
  await table.queueDice(ann, [3]);
  await control(window, "roll-table-0").click();
  await expect(cards(ann).last()).toContainText(PLACES.entries[2]!.text);
});

test("a setting can be dropped on the host's welcome", async ({ table }) => {
  const host = await table.join("Host");
  const welcome = host.locator("#grani-setup");
  await expect(welcome).toContainText("drop one here");
  await dropData(welcome.getByText("Choose a setting"), await fromPack(host, "settings-en", SHIPPED.title));
  await expect(control(welcome, "setting-slow-light.en")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => factionNames(host)).toEqual(FACTIONS);
});
