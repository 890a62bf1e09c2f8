import { expect, test } from "../../world/table.ts";
import { confirm, factionsOf, frame, numbersOf, paste } from "../support/edges.ts";
import { playScene, seat, tablePage } from "../support/edges.ts";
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

/** The factions that a setting brings to the table. */

test("Cyrillic settings with namesake factions keep every faction apart", async ({ table }) => {
  const host = await table.host("edges");
  const described = () =>
    madeFactions(host)
      .map(({ system }) => system.description)
      .sort(byName);
  const own = (title) => [`<p>дневная, ${title}</p>`, `<p>ночная, ${title}</p>`];
  for (const title of ["Север", "Юг"]) {
    await paste(host, `${title}\n\nФракции\n- Стража — дневная, ${title}\n- Стража — ночная, ${title}`);
    expect([factionsOf(host).length, described()]).toEqual([2, own(title)]);
  }
  await switchTo(host, "Север");
  expect([factionsOf(host).length, described()]).toEqual([2, own("Север")]);
});

test("two players bring in one faction at once, and it is in play once", async ({ table }) => {
  const players = await withoutHost(table, "Ann", "Bob");
  await paste(players[0], listing("City", housesOf("City", 55)));
  for (const player of players) await (await settingWindow(player)).press("more-factions");
  const last = players[0].window("setting").keys("bring-").at(-1);
  table.latency = 600;
  for (const player of players) player.window("setting").click(last);
  await table.settle();
  expect(factionsOf(players[1])).toEqual([...housesOf("City"), "City house 54"].sort(byName));
  expect(madeFactions(players[1])).toHaveLength(7);
});

test("factions follow the influence option, and one that was put aside stays aside", async ({ table }) => {
  const host = await table.host("edges");
  await paste(host, FEN);
  const ann = await table.join("Ann", { lang: "ru" });
  expect(ann.chat.text).toContain("«Fen»");
  await table.run(host.world.options.write("edges.factionInfluence", 6));
  expect(["Millers", "Ferrymen"].map((name) => numbersOf(ann, name)[0][0])).toEqual([6, 3]);

  await (await settingWindow(host)).press("edit-setting");
  await host.dialog.fill("setting-text", host.dialog.field("setting-text").value.replace("Grind", "Scheme"));
  expect(host.dialog.text).toContain("their sheets stay as they are: Millers");

  await (await tablePage(host)).press(`retire-${host.actor("Millers").id}`);
  await host.window("setting").press("no-setting");
  expect(factionsOf(host)).toEqual([]);
  await switchTo(host, "Fen");
  expect(factionsOf(host)).toEqual(["Ferrymen"]);
});

test("a new version counts the factions that it has no room to name", async ({ table }) => {
  const host = await table.host("edges");
  const guilds = Array.from({ length: 53 }, (_, place) => `- Guild ${place + 1}`);
  await paste(host, FEN);
  await paste(host, `${FEN}\n\n## Factions\n${guilds.join("\n")}`);
  expect(host.dialog.text).toMatch(/New factions: Guild 1, .*Guild 50,? and 3 more\./);
});

test("a new version says which faction it sets aside, and a deleted faction leaves no row", async ({ table }) => {
  const host = await table.host("edges");
  await paste(host, FEN);
  await paste(host, FEN.replace("Millers", "Bakers"));
  expect(host.dialog.text).toMatch(/New factions: Bakers.*set aside: Millers/s);
  await host.dialog.press("replace");
  expect(factionsOf(host)).toEqual(["Bakers", "Ferrymen"]);
  await table.run(host.world.actors.delete([host.actor("Ferrymen").id]));
  expect(host.cast.text).not.toMatch(/Ferrymen|Millers/);
});

test("a change of setting keeps the faction that has played, and sets the other aside", async ({ table }) => {
  const [ann] = await seat(table, ["Ann"]);
  await paste(ann, listing("Fen", ["Eel-catchers", "Millers"]));
  await frame(ann, { kind: "deal", toggle: ["Millers"] });
  await playScene([ann], { winner: null });
  await paste(ann, listing("Hills", ["Miners"]));
  await confirm(ann);
  expect(factionsOf(ann)).toEqual(["Millers", "Miners"]);
});

test("settings that are only tried on share their actors, with no GM online", async ({ table }) => {
  const [ann] = await withoutHost(table, "Ann");
  for (const title of ["East", "West", "North", "East"]) {
    await tryOn(ann, title);
    expect(factionsOf(ann)).toEqual(housesOf(title));
  }
  expect(madeFactions(ann).map(({ id }) => itemsOf(ann, id).length)).toEqual([5, 5, 5, 5, 5, 5]);
});

test("a Russian setting's factions are filled in Russian for an English reader", async ({ table }) => {
  const host = await table.host("edges");
  await paste(host, "Застава\n\nФракции\n- Дозор\n- Купцы");
  const lines = [host.actor("Дозор").system.edges.motivation, ...itemsOf(host, "Дозор").map(({ name }) => name)];
  expect(lines).toHaveLength(6);
  expect(lines.join()).toMatch(/^[^a-z]+$/i);
});

test("factions that find no blank wait in the setting's window, and the message says who can help", async ({
  table,
}) => {
  const [ann] = await withoutHost(table, "Ann");
  await tryOn(ann, "East");
  // What somebody has written on is never used again.
  for (const actor of madeFactions(ann))
    await table.run(ann.world.actors.update(actor, { system: { description: "<p>Ours now.</p>" } }));
  await tryOn(ann, "West");
  expect(madeFactions(ann)).toHaveLength(10);
  expect(ann.notices.join()).toContain("A GM refills them");
  await table.join("Host");
  const window = await settingWindow(ann);
  await window.press(window.keys("bring-").at(-1));
  expect(factionsOf(ann)).toContain("West house 5");
});
