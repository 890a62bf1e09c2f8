import { expect, type Locator, type Page } from "@playwright/test";
import type { SeatOptions, Table } from "./table.ts";
import { control, openPanel, panelOf } from "./controls.ts";

export { control, openPanel, panelOf };

/** Sets up a table of Edges by clicking, as people would. */

type Line = "name" | "concept" | "flaw" | "virtue" | "motivation" | "positive" | "negative" | "goal";
/** Whatever is left out is rolled, but for the parameters, which are 4/4/4/4. */
export type Sketch = Partial<Record<Line, string>> & { parameters?: number[]; role?: "personal" | "shared" };

export async function closeWindow(window: Locator): Promise<void> {
  await window.locator("[data-action=close]").click();
  await expect(window).toHaveCount(0);
}

export const actorId = (page: Page, name: string): Promise<string> =>
  page.evaluate((wanted) => game.actors.getName(wanted).id, name);

/** The host opens a new world and accepts the welcome. That leaves the journals and the reserve in place. */
export async function hostWorld(table: Table, options?: SeatOptions): Promise<Page> {
  const host = await table.join("Host", options);
  await control(host, "finish-setup").click();
  await expect(panelOf(host)).toBeVisible();
  return host;
}

export async function takeSeat(page: Page): Promise<void> {
  await control(await openPanel(page), "join").click();
  await expect(control(panelOf(page), "make-character")).toBeVisible();
}

/** Opens the creation window and takes it as far as its last button. */
export async function sketch(page: Page, type: "character" | "faction", given: Sketch): Promise<Locator> {
  const { parameters = [4, 4, 4, 4], role, ...lines } = given;
  await control(await openPanel(page), `new-${type}`).click();
  const window = page.locator(`#grani-edges-create-${type}`);
  for (const [line, value] of Object.entries(lines)) await control(window, `step-${line}`).fill(value);
  for (const [box, value] of type === "character" ? parameters.entries() : []) {
    if (value > 2) await control(window, `raise-${box}`).click({ clickCount: value - 2 });
  }
  if (role) await control(window, `role-${role}`).click();
  if (await control(window, "roll-rest").isEnabled()) await control(window, "roll-rest").click();
  return window;
}

/** Makes a character or faction, and gives the actor's id. */
export async function make(page: Page, type: "character" | "faction", given: Sketch = {}): Promise<string> {
  const window = await sketch(page, type, given);
  const name = await control(window, "step-name").inputValue();
  await control(window, "finish").click();
  await expect(window).toHaveCount(0);
  await page.waitForFunction((wanted) => !!game.actors.getName(wanted), name);
  return actorId(page, name);
}

const NAMES: Record<string, string> = { Ann: "Agatha", Bob: "Bram", Cat: "Cora", Dan: "Dorian", Eve: "Edda" };

export interface ReadyOptions extends SeatOptions {
  /** By player. Otherwise Ann has Agatha, Bob has Bram, Cat has Cora, all 4/4/4/4, "armed" and "wounded". */
  characters?: Record<string, Sketch>;
  /** The name of a faction for the first player to make. */
  faction?: string;
}

/** Seats the players in order, each with a character and their panel open. The host has left; the first directs. */
export async function readyTable(table: Table, players = ["Ann", "Bob"], options: ReadyOptions = {}): Promise<Page[]> {
  await table.leave(await hostWorld(table, options));
  const pages = await Promise.all(players.map((name) => table.join(name, options)));
  const states = { positive: "armed", negative: "wounded" };
  for (const [seat, name] of players.entries()) {
    await takeSeat(pages[seat]!);
    await make(pages[seat]!, "character", { name: NAMES[name] ?? name, ...states, ...options.characters?.[name] });
  }
  if (options.faction) await make(pages[0]!, "faction", { name: options.faction, ...states });
  return pages;
}

export interface Framing {
  kind?: "faceOff" | "deal" | "introduction";
  /** Names to click in the cast. A face-off starts with the director's character and the next player's. */
  toggle?: string[];
  title?: string;
  question?: string;
  stage?: string;
}

/** Opens a scene from the director's panel. */
export async function direct(page: Page, { kind, toggle = [], ...words }: Framing = {}): Promise<void> {
  const panel = await openPanel(page);
  await readyToFrame(panel);
  if (kind) await control(panel, `frame-kind-${kind}`).click();
  for (const name of toggle) await control(panel, `frame-cast-${await actorId(page, name)}`).click();
  for (const [field, value] of Object.entries(words)) await control(panel, `frame-${field}`).fill(value);
  await control(panel, "open-scene").click();
  await expect(control(panel, "open-scene")).toHaveCount(0);
}

/** Turns the director's window to the form for a new scene. */
export async function readyToFrame(panel: Locator): Promise<void> {
  await expect(async () => {
    for (const key of ["to-last", "own-form"])
      if (await control(panel, key).isVisible()) await control(panel, key).click();
    await expect(control(panel, "open-scene")).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 15_000 });
}
