import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { choicesFor, factionsOf, journalData } from "../../src/rules/setting/index.ts";
import { ORCHARD, orchard, read } from "../importer/support.ts";
import { control, hostWorld, openPanel, panelOf } from "./support/edges-table.ts";
import {
  cards,
  dropData,
  expect,
  fromPack,
  inBothGenerations,
  lastCard,
  openPack,
  openSheet,
  test,
  toasts,
} from "./support/fixtures.ts";
import { closeWindow, factionNames, openSetting, paste, rollCharacter, worldCopies } from "./support/setting.ts";
import { castOf } from "./support/controls.ts";
import { storyOf } from "./support/story.ts";

const SOURCE = readFileSync(new URL("../../packs/settings/slow-light.en.md", import.meta.url), "utf8");
const SHIPPED = read(SOURCE).module;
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
  test("with no GM online, a player drags a setting in, pastes their own, and rolls a character from each", async ({
    table,
  }) => {
    await table.leave(await hostWorld(table));
    const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
    await control(await openPanel(ann), "join").click();

    const panel = await dragToPanel(ann, "settings-en", SHIPPED.title);
    await expect.poll(() => factionNames(bob)).toEqual(FACTIONS);
    const first = await rollCharacter(ann);
    expect(choicesFor(SHIPPED, "names").map(({ name }) => name)).toContain(first.name);
    expect(choicesFor(SHIPPED, "flaws").map(({ name }) => name)).toContain(first.aspects[1]);
    for (const parameter of SHIPPED.parameters!) await expect(first.sheet).toContainText(parameter);
    await closeWindow(first.sheet);
    const before = await actorData(ann, first.name);

    const importer = await paste(ann, orchard());
    await control(ann, "confirm").click();
    await expect(importer).toHaveCount(0);
    await expect(panel).toContainText("Артель «Пальма»");
    await expect(panel).not.toContainText(FACTIONS[0]!);
    const second = await rollCharacter(ann);
    expect(ORCHARD.lists[0]![2]).toContain(second.name);
    expect(ORCHARD.lists[1]![2]).toContain(second.aspects[0]);
    for (const parameter of ORCHARD.parameters) await expect(second.sheet).toContainText(parameter);
    expect(await actorData(ann, first.name)).toEqual(before);

    const faction = await openSheet(bob, "Котельная");
    await control(faction, "mode").click();
    await control(faction, "name").fill("Кочегары");
    await control(faction, "name").press("Enter");
    await expect(panel).toContainText("Кочегары");

    expect(await worldCopies(bob)).toEqual({ tables: [], journals: [] });
    expect((await table.notifications(ann)).join()).toContain("when a GM next logs in");
    await table.join("Host");
    const tables = ORCHARD.lists.map(([, name]) => `${ORCHARD.title}: ${name}`).sort();
    await expect.poll(() => worldCopies(bob)).toEqual({ tables, journals: [ORCHARD.title] });
    await table.queueDice(bob, [2]);
    await bob.evaluate(() =>
      game.tables
        .getName("Зимний сад: Места")
        .draw()
        .then(() => {}),
    );
    await expect(lastCard(ann)).toContainText("Угольный двор");
  });
});

test("importing again, or a newer version, asks first, keeps progress and makes no copies", async ({ table }) => {
  const host = await hostWorld(table);
  const importShipped = async () => {
    const pack = await openPack(host, "grani.settings-en");
    await pack.getByRole("button", { name: `Import: ${SHIPPED.title}` }).click();
    await closeWindow(pack);
  };
  await importShipped();
  await expect.poll(() => factionNames(host)).toEqual(FACTIONS);
  await expect.poll(async () => (await worldCopies(host)).tables.length).toBe(SHIPPED.tables.length);
  const copies = await worldCopies(host);
  expect(copies.journals).toEqual([SHIPPED.title]);

  await host.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .update({ name: "Renamed", system: { edges: { influence: 7 } } })
        .then(() => {}),
    FACTIONS[0]!,
  );
  const hostsTable = () => host.evaluate((name) => game.tables.getName(name)?.formula, copies.tables[0]!);
  await host.evaluate(
    (name) =>
      game.tables
        .getName(name)
        .update({ formula: "1d2" })
        .then(() => {}),
    copies.tables[0]!,
  );
  const played = await actorData(host, "Renamed");
  const renamed = [...FACTIONS.slice(1), "Renamed"].sort();
  const question = host.locator("#grani-setting-version");

  await importShipped();
  await expect(question).toContainText("The text is the same.");
  await control(question, "replace").click();
  await expect(lastCard(host)).toContainText("updates the setting");

  const source = `${SOURCE}\n## Factions\n1. The Latecomers\n`;
  const newer = journalData({ id: "slow-light.en", version: 99, source }, read(source).module);
  const importNewer = () => host.evaluate((data) => JournalEntry.create(data, { keepId: true }).then(() => {}), newer);
  await importNewer();
  await expect(question).toContainText("newer version");
  await expect(question).toContainText("New factions: The Latecomers");
  await control(question, "cancel").click();
  await expect(question).toHaveCount(0);
  expect(await factionNames(host)).toEqual(renamed);
  expect(await worldCopies(host)).toEqual(copies);

  await importNewer();
  await control(question, "replace").click();
  await expect.poll(() => factionNames(host)).toEqual([...renamed, "The Latecomers"].sort());
  const tables = [...copies.tables, `${SHIPPED.title}: Factions`].sort();
  await expect.poll(() => worldCopies(host)).toEqual({ ...copies, tables });
  expect(await actorData(host, "Renamed")).toEqual(played);
  expect(await hostsTable()).toBe("1d2");
});

test("Cyrillic settings with namesake factions keep every faction apart", async ({ table }) => {
  const host = await hostWorld(table);
  const text = (title: string) => `${title}\n\nФракции\n- Стража — дневная, ${title}\n- Стража — ночная, ${title}`;
  const expectOwnFactions = async (title: string) => {
    const window = await openSetting(host);
    await expect(window.getByText("in play", { exact: true })).toHaveCount(2);
    for (const [index, shift] of ["дневная", "ночная"].entries()) {
      await window.getByRole("button", { name: "Стража", exact: true }).nth(index).click();
      await expect(host.locator(".sheet")).toContainText(`${shift}, ${title}`);
      await closeWindow(host.locator(".sheet"));
    }
    return window;
  };
  for (const title of ["Север", "Юг"]) {
    await expect(await paste(host, text(title))).toHaveCount(0);
    await closeWindow(await expectOwnFactions(title));
  }
  const window = await openSetting(host);
  await control(window, "change-setting").locator("summary").click();
  await window.getByRole("button", { name: "Север", exact: true }).click();
  await expect(window.locator(".grani-title")).toHaveText("Север");
  await closeWindow(window);
  await expectOwnFactions("Север");
  expect(await factionNames(host)).toHaveLength(2);
  await expect.poll(() => worldCopies(host)).toEqual({ tables: ["Север: Фракции"], journals: ["Север"] });
});

test("a namesake setting is kept beside the table's, or passed over for it, and both can be put away", async ({
  table,
}) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  const text = (title: string, faction: string) => `${title}\n\nFactions\n- ${faction}`;
  const expectOnly = async (faction: string | null) => {
    for (const name of ["Whalers", "Sealers", "Divers", "Drovers"]) {
      await expect(panelOf(ann).getByRole("button", { name })).toHaveCount(Number(name === faction));
    }
  };
  await expect(await paste(ann, text("North", "Whalers"))).toHaveCount(0);
  const importer = await paste(ann, text("North", "Sealers"));
  await control(ann, "keepBoth").click();
  await expect(importer).toHaveCount(0);
  await expectOnly("Sealers");

  await expect(await paste(ann, text("South", "Drovers"))).toHaveCount(0);
  await paste(ann, text("North", "Divers"));
  await control(ann, "keepOld").click();
  await expect(importer).toHaveCount(0);
  await expectOnly("Sealers");

  const window = await openSetting(ann);
  await control(window, "change-setting").locator("summary").click();
  await expect(window.getByRole("button", { name: /^North/ })).toHaveText([/^\s*North\s*$/, /North \(2\)/]);
  await control(window, "no-setting").click();
  await expect(cards(ann).filter({ hasText: "Ann puts the setting away." })).toHaveCount(1);
  await expect(control(window, "no-setting")).toHaveAttribute("aria-pressed", "true");
  await expectOnly(null);
  await window.getByRole("button", { name: "North" }).first().click();
  await expectOnly("Whalers");
});

test("a setting's folder in the compendium can be dropped on the panel", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  const title = (await openPanel(ann)).locator("[data-region=scenes]");
  const pack = await openPack(ann, "grani.settings-en");
  await pack.locator(".folder summary", { hasText: SHIPPED.title }).dragTo(castOf(ann));
  await expect(title).toContainText(SHIPPED.title);
  await expect.poll(() => factionNames(ann)).toEqual(FACTIONS);
});

test("two players pick one setting at once, under two GM tabs, and it arrives once", async ({ table }) => {
  const host = await hostWorld(table);
  await table.secondTab(host);
  const panels = [await openPanel(await table.join("Ann")), await openPanel(await table.join("Bob"))];
  const picks = panels.map((panel) => control(panel, "setting-slow-light.en"));
  for (const pick of picks) await expect(pick).toBeVisible();
  table.setLatency(300);
  await Promise.all(picks.map((pick) => pick.dispatchEvent("click")));
  await expect.poll(() => factionNames(host), { timeout: 30_000 }).toEqual(FACTIONS);
  await expect.poll(async () => (await worldCopies(host)).tables.length).toBe(SHIPPED.tables.length);
  expect((await worldCopies(host)).journals).toEqual([SHIPPED.title]);
  await expect(cards(host).filter({ hasText: "sets the table" })).toHaveCount(1);
});

test("two players drop one faction at once, and it is in play once", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const players = [await table.join("Ann"), await table.join("Bob")];
  const { name } = factionsOf("slow-light.en", SHIPPED)[0]!;
  for (const page of players) await openPanel(page);
  const dropped = await fromPack(players[0], "factions-en", name);
  table.setLatency(600);
  await Promise.all(players.map((page) => dropData(storyOf(page), dropped)));
  await expect.poll(() => factionNames(players[0])).toEqual([name]);
  // Long enough for both to have linked it, and for either to have set it aside.
  await players[0].waitForTimeout(6000);
  for (const page of players) {
    expect(await factionNames(page)).toEqual([name]);
    await expect(castOf(page).getByText(name, { exact: true })).toBeVisible();
  }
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
  await expect(cards(ann).last()).toContainText(SHIPPED.tables.find(({ name }) => name === "Places")!.entries[2]!.text);
});

test("a setting can be dropped on the host's welcome", async ({ table }) => {
  const host = await table.join("Host");
  const welcome = host.locator("#grani-setup");
  await expect(welcome).toContainText("drop one here");
  await dropData(welcome.getByText("Choose a setting"), await fromPack(host, "settings-en", SHIPPED.title));
  await expect(control(welcome, "setting-slow-light.en")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => factionNames(host)).toEqual(FACTIONS);
});
