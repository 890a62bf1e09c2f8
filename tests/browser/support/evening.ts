import type { Locator, Page } from "@playwright/test";
import { castOf, hostGame, openPanel, panelOf } from "./controls.ts";
import { control } from "./edges-scene.ts";
import { dropData, expect, type Table } from "./fixtures.ts";
import { composerOf, move, storyOf } from "./story.ts";
import type { SeatOptions } from "./table.ts";

/** An evening of a game with a GM. */

export async function dropAdventure(host: Page, game: string, lang = "en"): Promise<void> {
  const uuid = await host.evaluate(
    async ([id, pack]) =>
      (await globalThis.game.packs.get(pack).getDocuments()).find(
        ({ flags }) => JSON.parse(flags.grani.adventure).game === id,
      ).uuid,
    [game, `grani.adventures-${lang}`],
  );
  await dropData(storyOf(host), { type: "JournalEntry", uuid });
}

export async function pickCharacter(page: Page): Promise<void> {
  await openPanel(page);
  await move(page, control(composerOf(page), "pick-"));
  await expect(control(composerOf(page), "post")).toBeVisible();
}

/** The GM drops the shipped adventure, and Ann and Bob take its first two characters. */
export async function gather(
  table: Table,
  game: string,
  options: SeatOptions = {},
): Promise<[host: Page, ann: Page, bob: Page]> {
  const host = await hostGame(table, game, options);
  await dropAdventure(host, game, options.lang);
  await expect(control(panelOf(host), "prep-scene-")).toBeVisible();
  const [ann, bob] = [await table.join("Ann", options), await table.join("Bob", options)];
  await pickCharacter(ann);
  await expect(composerOf(bob).locator('[data-control^="pick-"]')).toHaveCount(3);
  await pickCharacter(bob);
  return [host, ann, bob];
}

/** The buttons that call the scene's prepared rolls from this player's character. */
export async function callsFor(host: Page, player: Page): Promise<Locator> {
  const id = await player.evaluate(() => game.user.character.id);
  return castOf(host).locator(`[data-control^="prep-call-"][data-control$="${id}"]`);
}

export async function closeScene(host: Page, answer: string): Promise<void> {
  await control(composerOf(host), "mode-close").click();
  await control(composerOf(host), "scene-answer").fill(answer);
  await move(host, control(composerOf(host), "close-scene"));
}
