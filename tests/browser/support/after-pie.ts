import type { Locator, Page } from "@playwright/test";
import { createActor, expect, type Table } from "./fixtures.ts";
import type { SeatOptions } from "./table.ts";

export const control = (root: Page | Locator, key: string): Locator => root.locator(`[data-control="${key}"]`);

export async function enter(root: Locator, key: string, value: string | number): Promise<void> {
  await control(root, key).fill(String(value));
  await control(root, key).blur();
}

/** Joins as the GM and makes After P.I.E the world's game. */
export async function hostAfterPie(table: Table, options?: SeatOptions): Promise<Page> {
  const host = await table.join("Host", options);
  await control(host, "game-afterPie").click();
  await expect(control(host, "game-afterPie")).toHaveAttribute("aria-pressed", "true");
  await control(host, "finish-setup").click();
  await expect(host.locator("#grani-panel")).toBeVisible();
  return host;
}

export async function openPanel(page: Page): Promise<Locator> {
  await control(page, "open-panel").click();
  return page.locator("#grani-panel");
}

/** A grown character: stability 144, stamina 10, critical from 18. */
const EXAMPLE = {
  stage: "done",
  age: 18,
  build: "normal",
  buildAge: 18,
  weight: 60,
  baseStamina: 11,
  strength: 13,
  endurance: 15,
  agility: 15,
  coordination: 14,
  intellect: 17,
  memory: 10,
};

export const skill = (name: string, afterPie: object = {}) => ({ name, type: "skill", system: { afterPie } });

export const createHero = (host: Page, name: string, owners: string[], numbers: object = {}, items: object[] = []) =>
  createActor(host, { name, items, system: { ruleset: "afterPie", afterPie: { ...EXAMPLE, ...numbers } } }, owners);

/** A named number on a sheet. */
export const figure = (sheet: Locator, label: string): Locator =>
  sheet.locator(".grani-pie-figures div", { has: sheet.page().getByText(label, { exact: true }) }).locator("dd");

export const tile = (sheet: Locator, label: string): Locator =>
  sheet.locator(".grani-tile", { hasText: label }).locator("b");

export const skillRow = (sheet: Locator, name: string): Locator => sheet.locator(".grani-row", { hasText: name });

export const expectStamina = (sheet: Locator, left: number, max: number): Promise<void> =>
  expect(tile(sheet, "Stamina").locator("..")).toHaveText(`Stamina ${left} of ${max}`);
