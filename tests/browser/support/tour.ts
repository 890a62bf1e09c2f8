import type { Locator, Page } from "@playwright/test";
import { axeFaults, axeFaultsInBothThemes, setTheme } from "./axe.ts";
import { expect, openSheet, test } from "./fixtures.ts";
import { addViews, collectViews, handOverViews, hangViews, layoutFaults } from "./gallery.ts";

/** Sixty characters. */
export const LONG = "Аполлинария Константиновна Преображенская-Достопримечательна";

const PICTURE_HEIGHT = 1500;

/** A control by its key, or by the start of it if that ends in "-". */
export const at = (place: Locator | Page, key: string): Locator =>
  place.locator(key.endsWith("-") ? `[data-control^="${key}"]` : `[data-control="${key}"]`).first();

/** Walks through a game's views on one page, and then checks all that it met. */
export class Tour {
  private readonly players: Page[] = [];

  constructor(readonly page: Page) {}

  /** From now on, also takes in what this player sees: the cards, the panel, and these actors' sheets. */
  async follow(player: Page, ...actors: string[]): Promise<void> {
    await this.press(player, "open-panel");
    for (const actor of actors) await openSheet(player, actor);
    this.players.push(player);
  }

  /** Takes in whatever is open, once `part` is among it. */
  async see(part?: Locator): Promise<void> {
    await part?.waitFor({ state: "attached" });
    for (const page of [this.page, ...this.players]) await page.evaluate(collectViews);
  }

  /** Presses a control even if it is folded away or under another window. */
  async press(place: Locator | Page, key: string): Promise<void> {
    await expect(at(place, key)).not.toHaveAttribute("aria-disabled");
    await at(place, key).dispatchEvent("click");
  }

  /** Presses a control and gives the window that it opens. */
  open(place: Locator | Page, key: string): Promise<Locator> {
    return this.openBy(() => this.press(place, key));
  }

  /** A dialog is first dismissed in each way, which must cost nothing and leave `act` working. */
  async openBy(act: () => Promise<unknown>): Promise<Locator> {
    const window = await this.show(act);
    if ((await at(window, "cancel").count()) === 0) return window;
    // The GM's client tops up the reserve of blank sheets in its own time.
    const played = () =>
      this.page.evaluate(() => [
        // An earlier move may be settled meanwhile, which changes the ledger but no number.
        game.actors
          .filter((actor) => !actor.folder)
          .map((actor) => [
            actor.name,
            actor.items.map((item) => item.toObject()),
            { ...actor.getRollData(), ledger: null },
          ]),
        [...game.journal, ...game.messages].map((one) => one.toObject()),
      ]);
    const before = await played();
    for (const dismiss of [
      () => at(window, "cancel").dispatchEvent("click"),
      () => window.locator("[data-action=close]").dispatchEvent("click"),
      () => at(window, "cancel").press("Escape"),
    ]) {
      await dismiss();
      await window.waitFor({ state: "detached" });
      await this.show(act);
    }
    expect(await played(), "the world after dismissing a dialog").toEqual(before);
    return window;
  }

  private async show(act: () => Promise<unknown>): Promise<Locator> {
    await this.page.locator(".grani-window").evaluateAll((all) => all.forEach((one) => (one.dataset.old = "")));
    await act();
    const opened = this.page.locator(".grani-window:not([data-old])");
    await this.see(opened.locator(".grani > *").first());
    return this.page.locator(`[id="${await opened.getAttribute("id")}"]`);
  }

  async close(window: Locator): Promise<void> {
    await this.see();
    await window.locator("[data-action=close]").dispatchEvent("click");
    await window.waitFor({ state: "detached" });
  }

  /** Opens and closes the window of each control. */
  async peek(place: Locator | Page, ...keys: string[]): Promise<void> {
    for (const key of keys) await this.close(await this.open(place, key));
  }

  /** Presses a control that posts a card. */
  async post(place: Locator | Page, key: string): Promise<void> {
    await this.see(at(place, key));
    const cards = this.page.locator("#chat .chat-message");
    const before = await cards.count();
    await this.press(place, key);
    await this.see(cards.nth(before));
  }

  /** Sees a sheet in edit mode, with the windows of these controls, and goes back to play mode. */
  async edit(sheet: Locator, ...keys: string[]): Promise<void> {
    await this.see(at(sheet, "mode"));
    await this.press(sheet, "mode");
    await this.see(at(sheet, "portrait"));
    await this.peek(sheet, ...keys);
    await this.press(sheet, "mode");
    await at(sheet, "portrait").waitFor({ state: "detached" });
  }

  /** Ends the page's use. Set TOUR_PICTURES to a folder to get pictures of the views in each theme. */
  async check(atLeast: number): Promise<void> {
    const { page } = this;
    await this.see();
    for (const player of this.players) await page.evaluate(addViews, await player.evaluate(handOverViews));
    expect.soft(await axeFaults(page, "#grani-launcher")).toEqual([]);
    expect(await page.evaluate(hangViews)).toBeGreaterThanOrEqual(atLeast);
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    expect.soft(await page.evaluate(layoutFaults)).toEqual([]);

    expect.soft(await axeFaultsInBothThemes(page, ".grani, .grani-description")).toEqual([]);
    for (const theme of process.env.TOUR_PICTURES ? (["light", "dark"] as const) : []) {
      await setTheme(page, theme);
      await this.photograph(`${process.env.TOUR_PICTURES}/${test.info().title}-${theme}`);
    }
  }

  private async photograph(name: string): Promise<void> {
    const wall = (await this.page.locator("#gallery").boundingBox())!;
    for (let y = 0; y < wall.height; y += PICTURE_HEIGHT) {
      const clip = { x: 0, y, width: wall.width, height: PICTURE_HEIGHT };
      await this.page.screenshot({ path: `${name}-${y / PICTURE_HEIGHT + 1}.png`, fullPage: true, clip, timeout: 0 });
    }
  }
}
