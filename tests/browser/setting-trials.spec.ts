import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { read } from "../importer/support.ts";
import { control, hostWorld } from "./support/edges-table.ts";
import { expect, test } from "./support/fixtures.ts";
import { factionNames, openImporter, openSetting, paste, worldCopies } from "./support/setting.ts";
import { logPages } from "./support/stored-logs.ts";
import { castOf } from "./support/controls.ts";

const actorData = (page: Page, name: string) => page.evaluate((wanted) => game.actors.getName(wanted).toObject(), name);

const housesOf = (title: string) => Array.from({ length: 6 }, (_, index) => `${title} house ${index}`);

async function tryOn(page: Page, title: string) {
  const factions = housesOf(title).map((name) => `- ${name}`);
  await expect(
    await paste(page, `${title}\n\nFactions\n${factions.join("\n")}\n\nPlaces\n- A ford\n- A mill`),
  ).toHaveCount(0);
}

test("settings that are only tried on share their actors, with no GM online", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  for (const title of ["East", "West", "North", "East"]) {
    await tryOn(ann, title);
    await expect.poll(() => factionNames(ann)).toEqual(housesOf(title));
    await expect(castOf(ann)).toContainText(`${title} house 5`);
  }
  const itemCounts = () =>
    ann.evaluate(() => game.actors.filter(({ name }) => name.includes("house")).map(({ items }) => items.size));
  await expect.poll(itemCounts).toEqual([5, 5, 5, 5, 5, 5]);
});

test("a setting that was only tried on takes its copies with it, except those that the GM changed", async ({
  table,
}) => {
  const host = await hostWorld(table);
  const tablesOf = (title: string) => [`${title}: Factions`, `${title}: Places`];
  await tryOn(host, "East");
  await expect.poll(() => worldCopies(host)).toEqual({ journals: ["East"], tables: tablesOf("East") });
  await host.evaluate(() =>
    game.tables
      .getName("East: Places")
      .results.contents[0].update({ name: "A bridge" })
      .then(() => {}),
  );
  await tryOn(host, "West");
  await expect
    .poll(() => worldCopies(host))
    .toEqual({ journals: ["West"], tables: ["East: Places", ...tablesOf("West")] });
  await tryOn(host, "East");
  await expect.poll(() => worldCopies(host)).toEqual({ journals: ["East"], tables: tablesOf("East") });
  expect(await host.evaluate(() => game.tables.getName("East: Places").results.contents[0].name)).toBe("A bridge");
});

test("a Russian setting's factions are filled in Russian for an English reader", async ({ table }) => {
  const host = await hostWorld(table);
  await paste(host, "Застава\n\nФракции\n- Дозор\n- Купцы");
  await expect.poll(() => factionNames(host)).toEqual(["Дозор", "Купцы"]);
  const { items, system } = await actorData(host, "Дозор");
  expect(items).toHaveLength(5);
  for (const line of [system.edges.motivation, ...items.map(({ name }) => name)]) expect(line).toMatch(/^[^a-z]+$/i);
});

test("a long setting is read away from the page, and follows its text", async ({ table }) => {
  const host = await hostWorld(table);
  const importer = await openImporter(host);
  const lines = Array.from({ length: 5000 }, (_, index) => `${index + 1}. Keeper of gate ${index}`).join("\n");
  await host.evaluate((text) => navigator.clipboard.writeText(text), `Gates\n\nConcepts\n${lines}`);
  await Promise.all([host.waitForEvent("worker"), control(importer, "setting-text").press("Control+V")]);
  await control(importer, "setting-text").press("Control+Home");
  await host.keyboard.type("Many ");
  await expect(importer.getByRole("heading", { name: "Many Gates" })).toBeVisible();
  await control(importer, "import-setting").click();
  await expect.poll(async () => (await worldCopies(host)).tables).toEqual(["Many Gates: Concepts"]);
});

test("factions that find no blank wait in the setting's window, and the message says who can help", async ({
  table,
}) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  await tryOn(ann, "East");
  await expect.poll(() => factionNames(ann)).toHaveLength(6);
  // What somebody has written on is never used again.
  await ann.evaluate(async () => {
    for (const actor of game.actors.filter(({ name }) => name.startsWith("East")))
      await actor.update({ system: { description: "<p>Ours now.</p>" } });
  });
  await tryOn(ann, "West");
  await expect.poll(() => factionNames(ann)).toHaveLength(10);
  await expect.poll(async () => (await table.notifications(ann)).join()).toContain("A GM refills them");
  await table.join("Host");
  await expect
    .poll(() => ann.evaluate(() => game.actors.filter(({ type }) => type === "faction").length))
    .toBeGreaterThan(12);
  await (await openSetting(ann)).getByRole("button", { name: "Bring in: West house 5" }).click();
  await expect(ann.locator("#grani-story")).toContainText("West house 5");
});

const factionsInPlay = (page: Page) =>
  page.evaluate(() =>
    Object.values(game.system.api.logs("edges.table").get("edgesTable").state.members)
      .filter(({ status }) => status === "playing")
      .map(({ id }) => game.actors.get(id).name)
      .sort((a, b) => a.localeCompare(b)),
  );

test("quick changes of mind under lag leave one setting, whole", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  for (const title of ["East", "West"]) await tryOn(ann, title);
  await expect.poll(() => factionsInPlay(ann)).toEqual(housesOf("West"));
  const window = await openSetting(ann);
  await control(window, "change-setting").locator("summary").click();
  table.setLatency(100);
  for (const title of ["East", "West", "East"]) {
    await window.getByRole("button", { name: title, exact: true }).click();
    await ann.waitForTimeout(500);
  }
  table.setLatency(0);
  await expect(window.getByRole("heading", { name: "East" })).toBeVisible({ timeout: 30_000 });
  await expect.poll(() => factionsInPlay(ann), { timeout: 30_000 }).toEqual(housesOf("East"));
  await table.reload(ann);
  expect(await factionsInPlay(ann)).toEqual(housesOf("East"));
});

test("a setting whose picker reloads half-way arrives whole at their next login", async ({ table }) => {
  const host = await hostWorld(table);
  table.setLatency(300);
  await control(host, "setting-slow-light.en").click();
  await expect.poll(() => factionsInPlay(host), { intervals: [20] }).not.toEqual([]);
  await table.disconnect(host);
  table.setLatency(0);
  await table.reload(host);
  await expect.poll(() => factionNames(host)).toHaveLength(5);
  expect(new Set(await factionsInPlay(host)).size).toBe(5);
  const { tables } = read(readFileSync("packs/settings/slow-light.en.md", "utf8")).module;
  await expect.poll(async () => (await worldCopies(host)).tables).toHaveLength(tables.length);
});

test("another player finishes a setting whose picker has gone, and a GM their own copying", async ({ table }) => {
  const host = await hostWorld(table);
  const bob = await table.join("Bob");
  table.setLatency(500);
  await control(host, "setting-slow-light.en").click();
  await expect.poll(() => JSON.stringify(logPages(table)), { intervals: [20] }).toMatch(/type\\":\\"copy/);
  await table.disconnect(host);
  table.setLatency(0);
  await expect.poll(() => factionNames(bob)).toHaveLength(5);
  expect(await factionsInPlay(bob)).toHaveLength(5);
  expect((await worldCopies(bob)).tables).toEqual([]);
  await table.reload(host);
  await expect.poll(async () => (await worldCopies(bob)).tables).toContain("Slow Light: Places");
});
