import type { Locator, Page } from "@playwright/test";
import { createActor, expect, openSheet, type Table } from "./fixtures.ts";
import { closeWindow, direct, hostWorld, openPanel } from "./edges-table.ts";
import type { SeatOptions } from "./table.ts";
import { desk } from "./controls.ts";

/** Playing Edges scenes in the browser. A `place` is anything that shows the live scene: a card or the panel. */

/** A control by its key, or by the start of it if that ends in "-". */
export const control = (place: Locator | Page, key: string): Locator =>
  place.locator(key.endsWith("-") ? `[data-control^="${key}"]` : `[data-control="${key}"]`).first();

export const mainButton = (place: Locator, label: string | RegExp = ""): Locator =>
  control(place, "scene-go").filter({ hasText: label });

/** The newest card, once it offers this main button. */
export async function cardAsking(page: Page, label: string | RegExp): Promise<Locator> {
  await expect(mainButton(desk(page), label)).toBeVisible();
  return desk(page);
}

/** Presses the main button and waits until the move has posted its card. */
export async function press(page: Page, label: string | RegExp, place = desk(page)): Promise<void> {
  await expect(async () => {
    await fillIn(place);
    await expect(mainButton(place, label)).not.toHaveAttribute("aria-disabled", { timeout: 500 });
  }).toPass({ timeout: 15_000 });
  await posting(page, () => mainButton(place, label).click());
}

/** Does something, and waits for the card that this user posts because of it. */
export async function posting(page: Page, act: () => Promise<unknown>): Promise<void> {
  const newest = () => page.evaluate(() => game.messages.contents.findLast((message) => message.isAuthor)?.id);
  const before = await newest();
  await act();
  await expect.poll(newest).not.toBe(before);
  await expect(page.locator(`#chat [data-message-id="${await newest()}"]`)).toBeAttached();
}

/** A control under "More". */
export async function more(place: Locator, key: string): Promise<Locator> {
  const folded = control(place, "scene-more");
  if ((await folded.getAttribute("aria-pressed")) !== "true") await folded.click();
  return control(place, key);
}

export const confirm = (page: Page): Promise<void> => control(page.locator("#grani-confirm"), "confirm").click();

/** Makes the plainest move that the place offers: the first outcomes on offer, and the first way to pay. */
export async function playPlainly(page: Page, place: Locator): Promise<void> {
  await expect(mainButton(place)).toBeVisible();
  for (const key of ["offer-tick-", "offer-improve-"]) {
    while (await control(place, key).isVisible()) await control(place, key).click();
  }
  if (await control(place, "pay-").isVisible()) await control(place, "pay-").click();
  await press(page, "", place);
}

function character(name: string, parameters: number[], [flaw, positive, negative]: string[]) {
  const items = [
    { type: "aspect", name: flaw, system: { kind: "flaw" } },
    { type: "state", name: positive, system: { polarity: "positive" } },
    { type: "state", name: negative, system: { polarity: "negative" } },
  ];
  return { name, system: { ruleset: "edges", edges: { parameters } }, items };
}

export const AGATA = character("Agata", [6, 4, 3, 3], ["Fears silence", "Full flask", "In debt"]);
export const BORIS = character("Boris", [4, 4, 4, 4], ["Greedy", "Rested", "Lame"]);

/** The host opens the world once, leaves two characters in it, and goes. */
export async function prepareWorld(table: Table, cast = [AGATA, BORIS]): Promise<string[]> {
  const host = await hostWorld(table);
  const ids = [];
  for (const data of cast) ids.push(await createActor(host, data, ["Ann", "Bob"]));
  await table.leave(host);
  return ids;
}

export async function sitDown(table: Table, name: string, actor: string, options?: SeatOptions): Promise<Page> {
  const page = await table.join(name, options);
  await control(await openPanel(page), "join").click();
  const sheet = await openSheet(page, actor);
  await control(sheet, "adopt").click();
  await control(sheet, "take").click();
  await expect(control(sheet, "take")).toBeHidden();
  await closeWindow(sheet);
  return page;
}

/** Ann plays Agata and directs first; Bob plays Boris. No GM is online. */
export async function seatTwo(table: Table, options?: SeatOptions, cast = [AGATA, BORIS]) {
  const [agata, boris] = (await prepareWorld(table, cast)) as [string, string];
  const ann = await sitDown(table, "Ann", agata, options);
  const bob = await sitDown(table, "Bob", boris, options);
  return { ann, bob, agata, boris };
}

export async function frame(page: Page, title = "The ferry", question = "Who gets the map?"): Promise<void> {
  await posting(page, () => direct(page, { title, question }));
  await openingRound(page);
}

const PASS_THE_WORD = /pass the word|передать слово/i;

/** Everyone in the scene has the word in turn, until the director may call the conflict. */
export async function openingRound(director: Page): Promise<void> {
  const pages = director
    .context()
    .browser()!
    .contexts()
    .flatMap((context) => context.pages());
  const mayCall = () => mainButton(desk(director)).filter({ hasNotText: PASS_THE_WORD }).isVisible();
  await expect(async () => {
    for (const page of pages)
      if (await mainButton(desk(page), PASS_THE_WORD).isVisible()) await press(page, PASS_THE_WORD);
    expect(await mayCall()).toBe(true);
  }).toPass({ intervals: [50], timeout: 20_000 });
}

/** Words the goals that the place asks for. */
export async function fillIn(place: Locator): Promise<void> {
  // A second part's form appears once the first has its goal.
  const goals = place.locator('input[data-control^="goal-"]');
  for (let index = 0; index < (await goals.count()); index++) {
    if (await goals.nth(index).inputValue()) continue;
    await goals.nth(index).fill("Win");
    await goals.nth(index).blur();
    await place.page().evaluate(() => new Promise(requestAnimationFrame));
  }
}

export async function forfeit(page: Page): Promise<void> {
  await control(desk(page), "scene-forfeit").click();
  await posting(page, () => confirm(page));
}

/** A sheet's four parameters and its states, as it shows them. */
export async function expectSheet(page: Page, actor: string, parameters: number[], states: string[]): Promise<void> {
  const sheet = await openSheet(page, actor);
  await expect(sheet.locator(".grani-tile__face > b")).toHaveText(parameters.map(String));
  const tags = sheet.locator(".grani-tag:is(.grani-good, .grani-bad)");
  for (const state of states) await expect(tags.filter({ hasText: state })).toHaveCount(1);
  await expect(tags).toHaveCount(states.length);
  await closeWindow(sheet);
}
