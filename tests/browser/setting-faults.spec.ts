import { castOf } from "./support/controls.ts";
import { control, hostWorld, make, openPanel } from "./support/edges-table.ts";
import { dropData, expect, openSheet, test } from "./support/fixtures.ts";
import { closeWindow, factionNames, openImporter, openSetting, paste } from "./support/setting.ts";

const FEN = "Fen\n\nPlaces\n1. Mill\n2. Ford\n\nFactions\n- Millers — Grind.\n- Ferrymen — Row. Influence: 3.";
const shelf = (page) => page.evaluate(() => game.system.api.logs("edges.setting").all()[0].state);
const status = (page, name) =>
  page.evaluate(
    (wanted) => game.system.api.logs("edges.table").all()[0].state.members[game.actors.getName(wanted).id].status,
    name,
  );

async function hostFen(table) {
  const host = await hostWorld(table);
  await expect(await paste(host, FEN)).toHaveCount(0);
  await expect.poll(() => factionNames(host)).toEqual(["Ferrymen", "Millers"]);
  await host.waitForFunction(() => game.tables.getName("Fen: Places"));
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
  await host.waitForFunction(() => game.tables.getName("Fen: Weather")?.formula === "2d6");

  const copy = await host.evaluate(async () => {
    const places = game.tables.getName("Fen: Places");
    await places.update({ name: "Where to" });
    await places.results.contents[0].update({ name: "Sluice" });
    return places.uuid;
  });
  await dropTable(host, copy);
  await expect.poll(async () => (await shelf(host)).settings[0].module.tables[0].entries[0].text).toBe("Sluice");
  expect((await shelf(host)).settings[0].module.tables).toHaveLength(3);
  await expect.poll(async () => (await shelf(host)).settings[0].timesCopied).toBe(1);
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
  await expect(importer.locator(".grani-row", { hasText: "Names" })).toContainText("Ada");
  await control(importer, "shelve").click();
  await expect(importer).toHaveCount(0);
  const { current, settings } = await shelf(host);
  expect(settings.map(({ id, module }) => [module.title, id === current])).toEqual([
    ["Fen", true],
    ["Moor", false],
  ]);
});

test("factions follow the influence option, stay aside if put aside, and the editor says that sheets stay", async ({
  table,
}) => {
  const host = await hostFen(table);
  const ann = await table.join("Ann", { lang: "ru" });
  await expect(ann.locator("#chat")).toContainText("«Fen»");
  await host.evaluate(() => game.settings.set("grani", "edges.factionInfluence", 6).then(() => {}));
  const influence = () =>
    ann.evaluate(() => ["Millers", "Ferrymen"].map((name) => game.actors.getName(name).system.edges.influence));
  await expect.poll(influence).toEqual([6, 3]);

  const window = await openSetting(host);
  await control(window, "edit-setting").click();
  const field = control(host, "setting-text");
  await field.fill((await field.inputValue()).replace("Grind", "Scheme"));
  const editor = host.locator(".grani-window", { has: field });
  await expect(editor).toContainText("their sheets stay as they are: Millers");
  await closeWindow(editor);
  await closeWindow(window);

  await control(await openPanel(host), "manage").click();
  const millers = await host.evaluate(() => game.actors.getName("Millers").id);
  await control(host, `retire-${millers}`).click();
  await expect.poll(() => status(host, "Millers")).toBe("retired");
  const again = await openSetting(host);
  await control(again, "change-setting").locator("summary").click();
  await control(again, "no-setting").click();
  await expect.poll(() => status(host, "Ferrymen")).toBe("retired");
  await control(again, `setting-${(await shelf(host)).settings[0].id}`).click();
  await expect.poll(() => status(host, "Ferrymen")).toBe("playing");
  expect(await status(host, "Millers")).toBe("retired");
});

test("creation takes a line with a dash whole, and its goals from a dropped table", async ({ table }) => {
  const host = await hostWorld(table);
  await expect(await paste(host, "Топь\n\nКонцепции\n1. Днём — учитель, ночью — вор\n2. Паромщик")).toHaveCount(0);
  const uuid = await host.evaluate(async () => {
    const results = [{ type: "text", name: "Drain the fen", range: [1, 1] }];
    return (await RollTable.create({ name: "Goals", formula: "1d1", results })).uuid;
  });
  await dropTable(host, uuid);
  await expect.poll(async () => (await shelf(host)).settings[0].module.tables).toHaveLength(2);
  await control(await openPanel(host), "new-character").click();
  await control(host, "list-concept").click();
  await control(host, "pick-0").click();
  await expect(control(host, "step-concept")).toHaveValue("Днём — учитель, ночью — вор");
  await control(host, "roll-goal").click();
  await expect(control(host, "step-goal")).toHaveValue("Drain the fen");
});

test("a new version says which faction it sets aside, and a deleted faction leaves no row", async ({ table }) => {
  const host = await hostFen(table);
  await paste(host, FEN.replace("Millers", "Bakers"));
  const question = host.locator("#grani-setting-version");
  await expect(question).toContainText(/New factions: Bakers.*set aside: Millers/s);
  await control(question, "replace").click();
  await expect.poll(() => factionNames(host)).toContain("Bakers");

  const cast = castOf(host);
  await expect(cast).toContainText("Ferrymen");
  await expect(cast).not.toContainText("Millers");
  await host.evaluate(() =>
    game.actors
      .getName("Ferrymen")
      .delete()
      .then(() => {}),
  );
  await expect(cast).not.toContainText("Ferrymen");
});

test("replacing a setting that is not in play asks before it switches the table", async ({ table }) => {
  const host = await hostFen(table);
  await expect(await paste(host, "Moor\n\nNames\n1. Ada\n2. Gibbet")).toHaveCount(0);
  await make(host, "character");
  await paste(host, FEN.replace("Ford", "Weir"));
  await control(host.locator("#grani-setting-version"), "replace").click();
  await expect(host.locator("#grani-confirm")).toContainText("Play in “Fen” from now on?");
  await control(host.locator("#grani-confirm"), "cancel").click();
  const { current, settings } = await shelf(host);
  expect(settings.find(({ id }) => id === current).module.title).toBe("Moor");
});

test("a table dropped on a sheet gets one message", async ({ table }) => {
  const host = await hostFen(table);
  const uuid = await host.evaluate(() => game.tables.getName("Fen: Places").uuid);
  await dropData((await openSheet(host, "Millers")).locator(".grani").first(), { type: "RollTable", uuid });
  await expect
    .poll(async () => (await table.notifications(host)).filter((said) => said.includes("Fen: Places")))
    .toHaveLength(1);
});

test("the last of 55 factions can be brought in", async ({ table }) => {
  const host = await hostWorld(table);
  const houses = Array.from({ length: 55 }, (_, index) => `- House ${index + 1}`).join("\n");
  await expect(await paste(host, `City\n\nFactions\n${houses}`)).toHaveCount(0);
  const window = await openSetting(host);
  await control(window, "more-factions").click();
  await window.getByRole("button", { name: "Bring in: House 55" }).click();
  await expect.poll(() => factionNames(host)).toContain("House 55");
});

test("what a self-check left behind is cleared at the GM's next login", async ({ table }) => {
  const host = await hostWorld(table);
  await host.evaluate(() =>
    JournalEntry.create({ name: "Left", flags: { grani: { selfCheck: true } } }).then(() => {}),
  );
  await table.reload(host);
  await expect.poll(() => host.evaluate(() => game.journal.map(({ name }) => name))).not.toContain("Left");
});
