import { keyOf, paste } from "./edges.ts";

export const FEN = "Fen\n\nPlaces\n1. Mill\n2. Ford\n\nFactions\n- Millers — Grind.\n- Ferrymen — Row. Influence: 3.";

export const byName = (a, b) => a.localeCompare(b);

export const listing = (title, factions) => `${title}\n\nFactions\n${factions.map((name) => `- ${name}`).join("\n")}`;

export const housesOf = (title, length = 6) => Array.from({ length }, (_, index) => `${title} house ${index}`);

export const tryOn = (tab, title) => paste(tab, listing(title, housesOf(title)));

export const itemsOf = (tab, actor) => tab.world.actors.itemsOf(tab.actor(actor));

export const madeFactions = (tab) =>
  tab.world.actors.all().filter(({ id, type }) => type === "faction" && itemsOf(tab, id).length > 0);

export async function settingWindow(tab) {
  await tab.cast.press("setting");
  return tab.window("setting");
}

export async function switchTo(tab, title) {
  const window = await settingWindow(tab);
  await window.press(keyOf(window, "setting-", title));
}

export async function withoutHost(table, ...names) {
  (await table.host("edges")).close();
  const tabs = [];
  for (const name of names) tabs.push(await table.join(name));
  return tabs;
}
