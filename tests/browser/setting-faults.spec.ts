import { control, hostWorld, openPanel } from "./support/edges-table.ts";
import { dropData, expect, openSheet, test } from "./support/fixtures.ts";
import { copyToSidebar, factionNames, openImporter, paste } from "./support/setting.ts";

const FEN = "Fen\n\nPlaces\n1. Mill\n2. Ford\n\nFactions\n- Millers — Grind.\n- Ferrymen — Row. Influence: 3.";
const shelf = (page) => page.evaluate(() => game.system.api.logs("edges.setting").all()[0].state);

async function hostFen(table) {
  const host = await hostWorld(table);
  await expect(await paste(host, FEN)).toHaveCount(0);
  await expect.poll(() => factionNames(host)).toEqual(["Ferrymen", "Millers"]);
  await copyToSidebar(host);
  return host;
}

async function dropTable(page, uuid) {
  await dropData((await openPanel(page)).locator("[data-region=cast]"), { type: "RollTable", uuid });
  await control(page, "confirm").click();
}

test("a dropped roll table keeps its dice and not its secrets, and a renamed copy stays one table", async ({
  table,
}) => {
  const host = await hostFen(table);
  const uuid = await host.evaluate(async () => {
    const description = '<p>Fog</p><section class="secret"><p>The miller did it</p></section>';
    const results = [
      { type: "text", description, range: [2, 6] },
      { type: "text", name: "Sun", range: [7, 12] },
    ];
    return (await RollTable.create({ name: "Weather", formula: "2d6", results })).uuid;
  });
  await dropTable(host, uuid);
  await expect
    .poll(async () => (await shelf(host)).settings[0].module.tables.at(-1))
    .toMatchObject({ dice: "2d6", entries: [{ text: "Fog" }, { text: "Sun" }] });
  await copyToSidebar(host);
  expect(await host.evaluate(() => game.tables.getName("Fen: Weather").formula)).toBe("2d6");

  const copy = await host.evaluate(async () => {
    const places = game.tables.getName("Fen: Places");
    await places.update({ name: "Where to" });
    await places.results.contents[0].update({ name: "Sluice" });
    return places.uuid;
  });
  await dropTable(host, copy);
  await expect.poll(async () => (await shelf(host)).settings[0].module.tables[0].entries[0].text).toBe("Sluice");
  expect((await shelf(host)).settings[0].module.tables).toHaveLength(3);
  await copyToSidebar(host);
  expect(await host.evaluate(() => game.tables.map(({ name }) => name))).toContain("Where to");
});

test("an author corrects, samples and saves a setting, and the table's stays", async ({ table }) => {
  const host = await hostFen(table);
  const importer = await openImporter(host);
  const text = "Moor\n\nNames\n1. Ada\n2. Gibbet\n3. Tor";
  await control(importer, "setting-text").fill(text);
  await control(importer, "entries-0").locator("summary").click();
  await control(importer, "lines-0-0").click();
  expect(await control(importer, "setting-text").evaluate((area) => area.value.slice(area.selectionStart))).toBe(
    text.slice("Moor\n\n".length),
  );
  await control(importer, "describe-0-2").click();
  await control(importer, "undo").click();
  await expect(control(importer, "setting-text")).toHaveValue(text);
  await control(importer, "split-0-1").click();
  await control(importer, "role-1").selectOption("other");
  await control(importer, "sample").click();
  await expect(importer.locator(".grani-tag", { hasText: "Ada" })).toBeVisible();
  await control(importer, "shelve").click();
  await expect(importer).toHaveCount(0);
  const { current, settings } = await shelf(host);
  expect(settings.map(({ id, module }) => [module.title, id === current])).toEqual([
    ["Fen", true],
    ["Moor", false],
  ]);
});

test("creation takes its goals from a dropped table", async ({ table }) => {
  const host = await hostWorld(table);
  await expect(await paste(host, "Топь\n\nКонцепции\n1. Днём — учитель, ночью — вор\n2. Паромщик")).toHaveCount(0);
  const uuid = await host.evaluate(async () => {
    const results = [{ type: "text", name: "Drain the fen", range: [1, 1] }];
    return (await RollTable.create({ name: "Goals", formula: "1d1", results })).uuid;
  });
  await dropTable(host, uuid);
  await expect.poll(async () => (await shelf(host)).settings[0].module.tables).toHaveLength(2);
  await control(await openPanel(host), "new-character").click();
  await control(host, "roll-goal").click();
  await expect(control(host, "step-goal")).toHaveValue("Drain the fen");
});

test("a table dropped on a sheet gets one message", async ({ table }) => {
  const host = await hostFen(table);
  const uuid = await host.evaluate(() => game.tables.getName("Fen: Places").uuid);
  await dropData((await openSheet(host, "Millers")).locator(".grani").first(), { type: "RollTable", uuid });
  await expect
    .poll(async () => (await table.notifications(host)).filter((said) => said.includes("Fen: Places")))
    .toHaveLength(1);
});

test("what a self-check left behind is cleared at the GM's next login", async ({ table }) => {
  const host = await hostWorld(table);
  await host.evaluate(() =>
    JournalEntry.create({ name: "Left", flags: { grani: { selfCheck: true } } }).then(() => {}),
  );
  await table.reload(host);
  await expect.poll(() => host.evaluate(() => game.journal.map(({ name }) => name))).not.toContain("Left");
});
