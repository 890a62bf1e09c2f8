import type { Locator, Page } from "@playwright/test";
import { createActor, expect, type Table } from "./fixtures.ts";
import type { SeatOptions } from "./table.ts";
import { hostGame, openPanel } from "./controls.ts";

export { openPanel };

export const hostHeroes = (table: Table, options?: SeatOptions): Promise<Page> => hostGame(table, "heroes", options);

/** A control by its key, or by the start of a key that goes on with an id. */
export const control = (within: Locator | Page, key: string): Locator =>
  within.locator(`[data-control="${key}"], [data-control^="${key}-"]`);

/** Body 0, Will +1, Cunning +2. */
export const addHero = (host: Page, name: string, owner: string, more = {}): Promise<string> =>
  createActor(host, { name, system: { ruleset: "heroes", heroes: { created: true, will: 1, cunning: 2, ...more } } }, [
    owner,
  ]);

export async function startClock(host: Page, name: string, size: number, goal = ""): Promise<void> {
  await control(host, "new-clock").click();
  await control(host, "clock-name").fill(name);
  await control(host, "clock-goal").fill(goal);
  await control(host, `clock-size-${size}`).click();
  await control(host, "start-clock").click();
  await expect(host.locator("#grani-heroes-clock")).toHaveCount(0);
}

export const dial = (within: Locator, name: string): Locator => within.locator(".grani-clock", { hasText: name });
