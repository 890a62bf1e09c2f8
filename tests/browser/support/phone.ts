import type { Locator, Page } from "@playwright/test";
import { paths } from "../../../tools/paths.ts";
import { loadAxe } from "./axe.ts";
import { control } from "./edges-scene.ts";
import { expect, type Table } from "./fixtures.ts";
import type { SeatOptions } from "./table.ts";

export const LARGE = { width: 390, height: 844 };
export const SMALL = { width: 360, height: 640 };
const KEYBOARD_PX = 340;
const DOUBLE_TAP = { px: 50, ms: 500 };

export async function inDemo(table: Table, game: string, lang: "en" | "ru" = "en"): Promise<void> {
  await table.loadWorld(paths.demoWorld(lang));
  table.world.settings["grani.ruleset"] = game;
}

/** Runs in the page. What sticks out sideways, is too small for a finger or would make an iPhone zoom. */
function layoutFaults(): string[] {
  const faults = document.documentElement.scrollWidth > screen.width ? ["the page scrolls sideways"] : [];
  for (const part of document.querySelectorAll<HTMLElement>(".grani-window .grani, .grani-window .grani *")) {
    const { left, right, width, height } = part.getBoundingClientRect();
    if (!part.checkVisibility() || width <= 1) continue;
    const name = part.dataset.control ?? `${part.tagName} ${part.className}`;
    const style = getComputedStyle(part);
    const isCut = getComputedStyle(part.parentElement).textOverflow === "ellipsis";
    if (!isCut && (left < -1 || right > screen.width + 1)) faults.push(`${name} sticks out`);
    if (style.overflowX === "auto" && part.scrollWidth > part.clientWidth + 1) faults.push(`${name} scrolls sideways`);
    const isField = part.matches("input[type=text], textarea, select");
    const isTarget = isField || part.matches("button:not(.grani-prose *), .grani-button, summary, .grani-field--check");
    if (isTarget && Math.min(width, height) < 43.9) faults.push(`${name} is ${width} by ${height}`);
    if (isField && parseFloat(style.fontSize) < 16) faults.push(`${name} has type of ${style.fontSize}`);
  }
  return faults;
}

/**
 * Runs in the page, on the topmost window. Those under it are dimmed, and were checked when they were on top.
 * A screen that has not changed since the last check is not checked again.
 */
async function axeFaults(): Promise<string[]> {
  const over = [...document.querySelectorAll<HTMLElement>(".grani-window:not(.grani-story)")];
  const top =
    over.sort((a, b) => Number(a.style.zIndex) - Number(b.style.zIndex)).at(-1) ??
    document.querySelector(".grani-story");
  const views = [...(top?.querySelectorAll(".grani") ?? [])].filter((view) => view.checkVisibility());
  const screen = JSON.stringify([
    visualViewport.height,
    views.map(({ outerHTML }) => outerHTML),
    top?.querySelector(".grani-layout")?.dataset,
  ]);
  if (views.length === 0 || screen === globalThis.lastScreenChecked) return [];
  globalThis.lastScreenChecked = screen;
  const { violations } = await globalThis.axe.run(views, { resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
}

/** Whether all of it is above the keyboard, with nothing over its middle. */
export const isInSight = (target: Locator) =>
  target.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const atMiddle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= -1 && bottom <= visualViewport.height + 1 && element.contains(atMiddle);
  });

/** A page that is used by touch alone, and which is checked at every step, for its layout and by axe. */
export class Phone {
  private last = { x: -Infinity, y: 0, at: 0 };

  constructor(readonly page: Page) {}

  /** Joins, and keeps the map. */
  static async join(table: Table, name: string, options: SeatOptions = {}): Promise<Phone> {
    const phone = new Phone(await table.join(name, { viewport: LARGE, isTouch: true, ...options }));
    await phone.tap("cancel");
    await expect(phone.page.locator("#grani-confirm")).toHaveCount(0);
    return phone;
  }

  get layout(): Locator {
    return this.page.locator("#grani-story .grani-layout");
  }

  /** In the topmost window that has it. */
  control(key: string | Locator): Locator {
    if (typeof key !== "string") return key;
    const selector = key.endsWith("-") ? `[data-control^="${key}"]` : `[data-control="${key}"]`;
    const windows = this.page.locator(".grani-window").filter({ has: this.page.locator(selector) });
    return control(windows.last(), key);
  }

  async check(): Promise<void> {
    const { page } = this;
    expect.soft(await page.evaluate(layoutFaults)).toEqual([]);
    await loadAxe(page);
    expect.soft(await page.evaluate(axeFaults)).toEqual([]);
  }

  /** The second half of a double tap presses nothing, so each tap keeps away from the last, in place or else in time. */
  async tap(key: string | Locator): Promise<void> {
    const target = this.control(key);
    await expect(target).not.toHaveAttribute("aria-disabled");
    await this.check();
    const { x, y, width, height } = await target.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    const position = { x: width * (this.last.x < x + width / 2 ? 0.75 : 0.25), y: height / 2 };
    const point = { x: x + position.x, y: y + position.y };
    if (Math.hypot(point.x - this.last.x, point.y - this.last.y) < DOUBLE_TAP.px)
      await this.page.waitForTimeout(Math.max(0, this.last.at + DOUBLE_TAP.ms - Date.now()));
    await target.tap({ position });
    this.last = { ...point, at: Date.now() };
  }

  /** As on an iPhone, the keyboard covers the page and only the visual viewport tells. */
  async keyboard(isUp: boolean): Promise<void> {
    await this.page.evaluate(
      (taken) => {
        Object.defineProperty(visualViewport, "height", { value: innerHeight - taken, configurable: true });
        visualViewport.dispatchEvent(new Event("resize"));
      },
      isUp ? KEYBOARD_PX : 0,
    );
  }

  /** The field, and the main button of its form or dialog, must stay above the keyboard. */
  async type(key: string | Locator, text: string): Promise<void> {
    const field = this.control(key);
    await this.tap(field);
    await this.keyboard(true);
    await this.page.keyboard.insertText(text);
    const window = this.page.locator(".grani-window", { has: this.page.locator(":focus") });
    const main = window.locator(".grani-composer__actions > button, [data-control=confirm]");
    for (const part of [field, ...(await main.all()).slice(0, 1)]) await expect.poll(() => isInSight(part)).toBe(true);
    await this.check();
    await this.keyboard(false);
  }

  async on(screen: "read" | "write" | "decide"): Promise<void> {
    await expect(this.layout).toHaveAttribute("data-screen", screen);
    await this.check();
  }

  /** From the story to the choices, by the one button, which must read `label`. */
  async open(label: string | RegExp, words?: [key: string, text: string]): Promise<void> {
    await expect(this.control("phone-open")).toContainText(label);
    await this.tap("phone-open");
    await expect(this.layout).not.toHaveAttribute("data-screen", "read");
    if (words) await this.type(...words);
    if (await this.control("phone-next").isVisible()) await this.tap("phone-next");
  }

  /** Presses a form's button, which must be in sight with no scrolling and lead back to the story. */
  async send(key: string): Promise<void> {
    await expect.poll(() => isInSight(this.control(key))).toBe(true);
    await this.tap(key);
    await this.on("read");
  }
}
