import type { Locator, Page } from "@playwright/test";
import { panelOf } from "./controls.ts";
import { control, fillIn } from "./edges-scene.ts";
import { expect, type Table } from "./fixtures.ts";

/** Playing in the story window alone. */

export const storyOf = (page: Page): Locator => panelOf(page).locator("[data-region=story]");
export const composerOf = (page: Page): Locator => panelOf(page).locator("[data-region=composer]");

const storedEntries = (page: Page) =>
  page.evaluate(() =>
    game.journal.contents
      .flatMap((entry) => entry.pages.contents)
      .reduce((sum: number, log) => sum + Object.keys(log.flags.grani?.entries ?? {}).length, 0),
  );

/** Presses a control, and waits until its move has been stored. */
export async function move(page: Page, target: Locator): Promise<void> {
  await expect(target).not.toHaveAttribute("aria-disabled");
  const before = await storedEntries(page);
  await target.click();
  await expect.poll(() => storedEntries(page)).toBeGreaterThan(before);
}

export async function write(page: Page, text: string, key = "scene-go"): Promise<void> {
  const turn = control(composerOf(page), "to-last");
  // A page that has not been read to its end does not turn by itself.
  await expect(async () => {
    if (await turn.isVisible()) await turn.click({ timeout: 1000 });
    await expect(control(composerOf(page), key)).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 20_000 });
  await composerOf(page).locator("textarea").first().fill(text);
  await move(page, control(composerOf(page), key));
  await expect(storyOf(page)).toContainText(text.replace(/[*]/g, "").replaceAll("'", "’").slice(-20));
}

/** An epilogue or an account, which may belong to a page that is not on screen. */
async function tell(page: Page, kind: string, text: string): Promise<void> {
  await control(composerOf(page), `${kind}-text`).fill(text);
  await move(page, control(composerOf(page), `${kind}-post`));
}

/** Makes whatever move the composer asks for, if it asks for one. A lucky player rolls ones, and takes every tick. */
export async function playAnyMove(table: Table, page: Page, isLucky: boolean): Promise<boolean> {
  const composer = composerOf(page);
  if (await control(composer, "to-last").isVisible()) await control(composer, "to-last").click();
  for (const kind of ["exit", "account", "ending"]) {
    if (await control(composer, `ask-${kind}-`).isVisible()) await control(composer, `ask-${kind}-`).click();
    if (!(await control(composer, `${kind}-text`).isVisible())) continue;
    await tell(page, kind, `The ${kind}, as it is told.`);
    return true;
  }
  const main = control(composer, "scene-go");
  if (!(await main.isVisible())) return false;
  await fillIn(composer);
  for (const key of ["offer-tick-", "offer-improve-"])
    while (await control(composer, key).isVisible()) await control(composer, key).click();
  if (await control(composer, "pay-").isVisible()) await control(composer, "pay-").click();
  const dice = Number(/(\d)d10/.exec(await main.innerText())?.[1] ?? 0);
  await table.queueDice(page, Array(dice).fill(isLucky ? 1 : 10));
  const before = await composer.innerText();
  await move(page, main);
  await expect.poll(() => composer.innerText()).not.toBe(before);
  return true;
}

export const bookOf = (page: Page, format = "html"): Promise<string> =>
  page.evaluate(async (wanted) => (await game.system.api.book({ format: wanted })).text(), format);
