import { expect } from "vitest";

/** What players do to their own sheets in every game, and the news that must come of it. */

const MARK = /Mark\d+z/;

export const isByHand = ({ name }) => MARK.test(name);

/** Adds a state whose name is used nowhere else, or removes one that was added so. */
export function editStates(tab, evening) {
  if (!tab.character || tab.windows.size > 0) return;
  const sheet = tab.sheet(tab.character);
  const marked = tab.world.actors.itemsOf(tab.character).find(isByHand);
  // A hero's sheet shows no states until it has some, unless it is being edited.
  evening.click(sheet, "mode");
  if (marked && evening.chance(0.4)) evening.click(sheet, `remove-${marked.id}`);
  else if (evening.click(sheet, "add-state")) {
    tab.dialog.type("state-name", `Mark${evening.marks++}z`);
    evening.click(tab.dialog, "confirm");
  }
  evening.click(sheet, "mode");
}

/** A state that is held was announced once, and so was a removal by hand. A state that was never stored was not. */
export function expectEditsAnnounced(tab, marks) {
  const lines = tab.messages.flatMap((message) => (message.flags.grani?.change ? tab.world.chat.textOf(message) : []));
  const actors = tab.world.actors.all();
  const held = actors.flatMap((actor) => tab.world.actors.itemsOf(actor)).map(({ name }) => name);
  const lost = actors
    .flatMap(tab.src["play/ledger/ledger"].ledgerEntries)
    .flatMap(([key, effects]) => effects.flatMap(({ item }) => (item ? { key, name: item.name } : [])));
  for (let number = 0; number < marks; number++) {
    const name = `Mark${number}z`;
    const loss = lost.find((each) => each.name === name);
    const news = lines.filter((line) => line.includes(name));
    const least = Number(held.includes(name) || loss?.key.startsWith("removed-") === true);
    // If it was gone before its adder logged in again, that it was added is no longer news.
    expect(loss ? [least, least + 1] : [least], `the news of ${name}`).toContain(news.length);
    expect(news).toEqual([...new Set(news)]);
  }
}
