import { ORCHARD, orchard } from "../../importer/support.ts";
import { expect, test } from "../../world/table.ts";
import { confirm, editing, factionsOf, keyOf, make, paste, seat } from "../support/edges.ts";
import { cardsWith } from "../support/pool.ts";
import {
  byName,
  FEN,
  housesOf,
  itemsOf,
  listing,
  madeFactions,
  settingWindow,
  switchTo,
  tryOn,
  withoutHost,
} from "../support/settings.ts";

const SLOW_LIGHT = "setting-slow-light.en";

const drop = (tab, dropped) => tab.table.run(tab.src["play/game-views"].handToGame(dropped));

async function rollCharacter(tab) {
  await tab.cast.press("new-character");
  await tab.dialog.press("roll-rest");
  const [name, concept] = ["name", "concept"].map((step) => tab.dialog.field(`step-${step}`).value);
  await tab.dialog.press("finish");
  return { name, concept };
}

test("with no GM online, a player picks a setting, pastes their own, and rolls a character from each", async ({
  table,
}) => {
  const [ann, bob] = await withoutHost(table, "Ann", "Bob");
  await ann.composer.press("join");
  await ann.story.press(SLOW_LIGHT);
  expect(factionsOf(bob)).toHaveLength(5);
  const first = await rollCharacter(ann);
  const { source } = (await ann.world.packs.settings()).find(({ name }) => name === "Slow Light").flags.grani.setting;
  for (const line of Object.values(first)) expect(source).toContain(line);
  const before = JSON.stringify(ann.actor(first.name).source);

  await paste(ann, orchard());
  await confirm(ann);
  expect(factionsOf(bob)).toEqual(["Артель «Пальма»", "Котельная", "Пришлые"]);
  const second = await rollCharacter(ann);
  expect(ORCHARD.lists[0][2]).toContain(second.name);
  expect(ORCHARD.lists[1][2]).toContain(second.concept);
  for (const parameter of ORCHARD.parameters) expect(ann.sheet(second.name).text).toContain(parameter);
  expect(JSON.stringify(ann.actor(first.name).source)).toBe(before);
  await editing(bob, "Котельная", (sheet) => sheet.fill("name", "Кочегары"));
  expect(ann.cast.text).toContain("Кочегары");
});

test("the same setting again, or a newer version, asks first and keeps progress", async ({ table }) => {
  const host = await table.host("edges");
  const journal = (await host.world.packs.settings()).find(({ name }) => name === "Slow Light");
  const offer = async (changes) => {
    const flags = { grani: { setting: { ...journal.flags.grani.setting, ...changes } } };
    void drop(host, { kind: "journal", journal: { ...journal, flags } });
    await table.settle();
  };
  await offer();
  const [first, ...others] = factionsOf(host);
  await editing(host, first, async (sheet) => {
    await sheet.fill("influence", 7);
    await sheet.fill("name", "Renamed");
  });
  const played = JSON.stringify(host.actor("Renamed").source);

  await offer();
  expect(host.dialog.text).toContain("The text is the same.");
  await host.dialog.press("replace");
  expect(cardsWith(host, "updates the setting")).toHaveLength(0);

  const newer = { version: 99, source: `${journal.flags.grani.setting.source}\n## Factions\n1. The Latecomers\n` };
  await offer(newer);
  expect(host.dialog.text).toMatch(/newer version.*New factions: The Latecomers/);
  await host.dialog.press("cancel");
  expect(factionsOf(host)).toEqual([...others, "Renamed"].sort(byName));
  await offer(newer);
  await host.dialog.press("replace");
  expect(cardsWith(host, "updates the setting")).toHaveLength(1);
  expect(factionsOf(host)).toEqual([...others, "Renamed", "The Latecomers"].sort(byName));
  expect(JSON.stringify(host.actor("Renamed").source)).toBe(played);
});

test("a namesake setting is kept beside the table's, or passed over for it, and both can be put away", async ({
  table,
}) => {
  const [ann] = await withoutHost(table, "Ann");
  await paste(ann, listing("North", ["Whalers"]));
  await paste(ann, listing("North", ["Sealers"]));
  await ann.dialog.press("keepBoth");
  expect(factionsOf(ann)).toEqual(["Sealers"]);
  await paste(ann, listing("South", ["Drovers"]));
  await paste(ann, listing("North", ["Divers"]));
  await ann.dialog.press("keepOld");
  expect(factionsOf(ann)).toEqual(["Sealers"]);

  const window = await settingWindow(ann);
  expect(window.text).toMatch(/North .*North \(2\)/);
  await window.press("no-setting");
  expect(ann.chat.text.match(/Ann puts the setting away\./g)).toHaveLength(1);
  expect([window.button("no-setting").pressed, factionsOf(ann)]).toEqual([true, []]);
  await switchTo(ann, "North");
  expect(factionsOf(ann)).toEqual(["Whalers"]);
});

test("two players pick one setting at once, under two GM tabs, and it arrives once", async ({ table }) => {
  const host = await table.host("edges");
  await table.secondTab(host);
  const players = [await table.join("Ann"), await table.join("Bob")];
  table.latency = 300;
  for (const player of players) player.story.click(SLOW_LIGHT);
  await table.settle();
  expect([factionsOf(host).length, madeFactions(host).length]).toEqual([5, 5]);
  expect(host.chat.text.match(/sets the table/g)).toHaveLength(1);
});

test("creation takes a line with a dash whole", async ({ table }) => {
  const host = await table.host("edges");
  await paste(host, "Топь\n\nКонцепции\n1. Днём — учитель, ночью — вор\n2. Паромщик");
  await host.cast.press("new-character");
  await host.dialog.press("list-concept");
  await host.dialog.press("pick-0");
  expect(host.dialog.field("step-concept").value).toBe("Днём — учитель, ночью — вор");
});

test("replacing a setting that is not in play asks before it switches the table", async ({ table }) => {
  const host = await table.host("edges");
  await paste(host, FEN);
  await paste(host, "Moor\n\nNames\n1. Ada\n2. Gibbet");
  await make(host, "character");
  await paste(host, FEN.replace("Ford", "Weir"));
  await host.dialog.press("replace");
  expect(host.dialog.text).toContain("Play in “Fen” from now on?");
  await host.dialog.press("cancel");
  expect(host.scenes.text).toContain("Moor");
});

test("quick changes of mind under lag leave one setting, whole", async ({ table }) => {
  const [ann] = await withoutHost(table, "Ann");
  for (const title of ["East", "West"]) await tryOn(ann, title);
  const window = await settingWindow(ann);
  table.latency = 100;
  for (const title of ["East", "West", "East"]) {
    window.click(keyOf(window, "setting-", title));
    await table.clock.pass(500);
  }
  await table.settle();
  expect(factionsOf(ann)).toEqual(housesOf("East"));
  await ann.reload();
  expect(factionsOf(ann)).toEqual(housesOf("East"));
});

test("only a GM is offered to copy the setting to the sidebar, and nothing is copied unasked", async ({ table }) => {
  const host = await table.host("edges");
  await paste(host, FEN);
  expect((await settingWindow(await table.join("Ann"))).has("copy-setting")).toBe(false);
  expect(table.sidebar.size).toBe(0);
  await (await settingWindow(host)).press("copy-setting");
  const [{ journal, tables }] = table.sidebar.values();
  expect([journal, ...tables].map(({ name }) => name)).toEqual(["Fen", "Fen: Places", "Fen: Factions"]);
});

test.for([1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 20])(
  "a setting whose picker is cut off after write %i arrives whole, by their next login or by another player",
  async (writes, { table }) => {
    const [ann, bob] = await withoutHost(table, "Ann", "Bob");
    if (writes % 2) bob.close();
    ann.cutAfter(writes);
    await ann.story.press(SLOW_LIGHT);
    const finisher = writes % 2 ? ann : bob;
    if (finisher === ann) await ann.reload();
    expect(new Set(factionsOf(finisher)).size).toBe(5);
    expect(madeFactions(finisher).map(({ id }) => itemsOf(finisher, id).length)).toEqual([5, 5, 5, 5, 5]);
  },
);

test("a setting's line that is too long for its place ends in an ellipsis, and is kept whole beside it", async ({
  table,
}) => {
  const long = (start) => `${start} ${"and so on ".repeat(30)}to the very end`;
  const [ann] = await seat(table);
  const lists = `Places\n1. ${long("A mill")}\n\nFlaws\n1. ${long("Vain")}`;
  await paste(ann, `Fen\n\n${lists}\n\nFactions\n- Millers — Grind. Motivation: ${long("Flour")}.`);
  if (ann.windows.has("confirm")) await confirm(ann);
  const { description, edges } = ann.actor("Millers").source.system;
  expect(edges.motivation).toMatch(/^Flour .* (and|so|on)…$/);
  expect(description).toContain(long("Flour"));
  const flaw = itemsOf(ann, "Millers").find(({ name }) => name.startsWith("Vain"));
  expect([flaw.name.at(-1), JSON.stringify(flaw.source)]).toEqual(["…", expect.stringContaining(long("Vain"))]);
  await ann.composer.press("idea-0");
  expect(ann.composer.field("frame-place").value).toMatch(/^A mill .*…$/);
  expect(ann.composer.field("frame-stage").value).toContain(long("A mill"));
});
