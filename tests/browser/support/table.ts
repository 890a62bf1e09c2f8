import { test, type Browser, type BrowserContext, type Page } from "@playwright/test";
import type { Breakage } from "../../../tools/preview/server/conditions.ts";
import { startPreview, type Preview, type PreviewOptions } from "../../../tools/preview/server/index.ts";
import { readWorld, writeWorld } from "../../../tools/preview/server/world.ts";
import type { Generation, World } from "../../../tools/preview/shared/protocol.ts";
import { Problems } from "./problems.ts";
import { emptyTestWorld, FOUNDRY_URL, logIn, storeClientSettings } from "./real-foundry.ts";

export interface SeatOptions {
  lang?: "en" | "ru";
  theme?: "light" | "dark";
  /** The theme of the sidebar and of panels, when it differs from that of windows. */
  interfaceTheme?: "light" | "dark";
  viewport?: { width: number; height: number };
  /** A phone or tablet of the size of `viewport`. */
  isTouch?: boolean;
  /** Every roll waits for its dice to be typed in. */
  manualDice?: boolean;
}

const ready = (page: Page) => page.waitForFunction(() => globalThis.game?.ready, null, { timeout: 60_000 });

/** One test's world and the people at it: Host and Cohost (GMs), Assistant, and Ann, Bob, Cat, Dan and Eve. */
export class Table {
  readonly problems = new Problems();
  private readonly seats = new Map<BrowserContext, string>();
  private server: Preview | undefined;

  constructor(
    private readonly browser: Browser,
    private options: PreviewOptions,
  ) {}

  async open(): Promise<void> {
    if (!FOUNDRY_URL) return void (this.server = await startPreview(this.options));
    if (this.options.diceSoNice || this.options.systemDir) this.needPreview("its own modules or system");
    const host = await this.join("Host");
    const generation = await host.evaluate(() => game.release.generation);
    test.skip(!!this.options.generation && generation !== this.options.generation, `This Foundry is v${generation}`);
    await emptyTestWorld(host);
    await this.leave(host);
  }

  async close(): Promise<void> {
    await Promise.all([...this.seats.keys()].map((context) => context.close()));
    this.seats.clear();
    await this.server?.close();
  }

  /** Opens the world as this user, in a browser context of their own, and waits for `game.ready`. */
  async join(name: string, options: SeatOptions = {}): Promise<Page> {
    const { lang = "en", theme = "dark", interfaceTheme = theme, viewport, isTouch, manualDice = false } = options;
    if (manualDice) this.needPreview("hand-entered dice");
    const context = await this.browser.newContext({
      locale: lang,
      colorScheme: theme,
      permissions: ["clipboard-read", "clipboard-write"],
      ...(viewport && { viewport }),
      ...(isTouch && { isMobile: true, hasTouch: true, screen: viewport }),
    });
    this.seats.set(context, name);
    const page = await this.newPage(context);
    if (this.server) {
      const query = new URLSearchParams({ seat: name, lang, theme, interfaceTheme, manualDice: String(manualDice) });
      await page.goto(`${this.server.url}game?${query}`);
    } else {
      await context.addInitScript(storeClientSettings, { lang, theme, interfaceTheme });
      await logIn(page, name);
    }
    await ready(page);
    return page;
  }

  /** Another tab of the same user in the same browser. */
  async secondTab(page: Page): Promise<Page> {
    const tab = await this.newPage(page.context());
    await tab.goto(page.url());
    await ready(tab);
    return tab;
  }

  async reload(page: Page): Promise<void> {
    await page.reload();
    await ready(page);
  }

  /** Closes all of this user's tabs in that browser. */
  async leave(page: Page): Promise<void> {
    this.seats.delete(page.context());
    await page.context().close();
  }

  /** Lets errors that match pass. Any other console error, uncaught error or 404 fails the test. */
  expectError(pattern: RegExp): void {
    this.problems.allow(pattern);
  }

  // What follows needs the preview: against a real Foundry, a test that calls it is skipped.

  /** The server's own copy of the world, live. Changes made to it reach only the clients that join afterwards. */
  get world(): World {
    return this.preview("the stored world").world;
  }

  get url(): string {
    return this.preview("its address").url;
  }

  /** Milliseconds added to every round trip from now on. */
  setLatency(milliseconds: number): void {
    this.preview("latency").conditions.latency = milliseconds;
  }

  /** Makes the server contradict one assumption from now on. */
  breakOnPurpose(breakage: Breakage): void {
    this.preview("a deliberate breakage").conditions.breakages.add(breakage);
  }

  /** The faces of the next dice rolled on this page, in order. A reload forgets them. */
  async queueDice(page: Page, faces: number[]): Promise<void> {
    this.needPreview("chosen dice");
    await page.evaluate((queued) => preview.queueDice(queued), faces);
  }

  /** From now on the page misses every broadcast, for good. */
  async disconnect(page: Page): Promise<void> {
    this.needPreview("a lost connection");
    await page.evaluate(() => preview.disconnect());
  }

  async reconnect(page: Page): Promise<void> {
    await page.evaluate(() => preview.reconnect());
  }

  /** Holds this page's messages both ways, with no disconnect, until the function that it gives is called. */
  async stall(page: Page): Promise<() => Promise<void>> {
    this.needPreview("a stalled link");
    await page.evaluate(() => preview.stall());
    return () => page.evaluate(() => preview.resume());
  }

  /** The text of every notification since the page loaded, including those that have faded. */
  notifications(page: Page): Promise<string[]> {
    this.needPreview("past notifications");
    return page.evaluate(() => preview.notifications.map(({ text }) => text));
  }

  /** What Dice So Nice has shown on this page. */
  animatedDice(page: Page): Promise<{ messageId: string | null; faces: number[] }[]> {
    this.needPreview("Dice So Nice");
    return page.evaluate(() => preview.diceTray.animated);
  }

  /** Keeps Dice So Nice's dice in the air on this page until the function that it gives is called. */
  async holdDice(page: Page): Promise<() => Promise<void>> {
    this.needPreview("Dice So Nice");
    await page.evaluate(() => preview.diceTray.hold());
    return () => page.evaluate(() => preview.diceTray.land());
  }

  saveWorld(file: string): void {
    writeWorld(file, this.world);
  }

  /** Closes every page and opens a saved world. */
  loadWorld(file: string): Promise<void> {
    return this.restart({ world: readWorld(file) });
  }

  /** Closes every page and starts again on the same world, say as the other generation or with Dice So Nice. */
  async restart(changes: { generation?: Generation; diceSoNice?: boolean; world?: World } = {}): Promise<void> {
    const { world, conditions } = this.preview("a restart");
    await this.close();
    this.options = { ...this.options, ...conditions, world, ...changes };
    await this.open();
  }

  private async newPage(context: BrowserContext): Promise<Page> {
    const page = await context.newPage();
    this.problems.watch(page, this.seats.get(context)!);
    return page;
  }

  private needPreview(what: string): void {
    if (FOUNDRY_URL) test.skip(true, `Needs the preview for ${what}`);
  }

  private preview(what: string): Preview {
    this.needPreview(what);
    return this.server!;
  }
}
