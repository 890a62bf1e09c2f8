import { expect, type Locator, type Page } from "@playwright/test";
import type { SeatOptions, Table } from "./table.ts";

/** What the tests of every game share. */

export const control = (within: Page | Locator, key: string): Locator => within.locator(`[data-control="${key}"]`);

export const panelOf = (page: Page): Locator => page.locator("#grani-story");

export async function openPanel(page: Page): Promise<Locator> {
  await control(page, "open-panel").click();
  await expect(panelOf(page)).toBeVisible();
  return panelOf(page);
}

/** Joins a new world as the GM, and chooses its game in the welcome. */
export async function hostGame(table: Table, game: string, options?: SeatOptions): Promise<Page> {
  const host = await table.join("Host", options);
  await control(host, `game-${game}`).click();
  await expect(control(host, `game-${game}`)).toHaveAttribute("aria-pressed", "true");
  await control(host, "finish-setup").click();
  await expect(panelOf(host)).toBeVisible();
  return host;
}

/** Where this user writes: the story window while it is open, and otherwise the newest card. */
export const desk = (page: Page): Locator =>
  page.locator("#grani-story, body:not(:has(#grani-story)) #chat .chat-log .chat-message:last-child");

export const castOf = (page: Page): Locator => panelOf(page).locator("[data-region=cast]");
