import type { Page } from "@playwright/test";
import { createHero, hostAfterPie } from "../browser/support/after-pie.ts";
import { control, openPanel } from "../browser/support/controls.ts";
import { openSheet } from "../browser/support/fixtures.ts";
import { build, seatPlayers } from "../browser/support/pool.ts";
import { Table } from "../browser/support/table.ts";
import { cpuOf } from "./cpu.ts";
import { compare, type Figure } from "./figures.ts";

/** Does a character's long past cost anything? The past is really played, so that it is stored as play stores it. */

const SIZES = [50, 5000];
const SITTING = 200;

/** Plays the newest roll again and again. */
async function repeatRoll(count: number) {
  const [rolls, evenings] = ["pool.roll", "pool.evening"].map((kind) => game.system.api.logs(kind));
  const { id, steps } = rolls.all().at(-1);
  const pages = game.journal.contents.flatMap((entry) => entry.pages.contents);
  const { opening } = JSON.parse(pages.find(({ flags }) => flags.grani?.log === id).flags.grani.entries.open);
  const { move: result } = evenings.all().at(-1).steps.at(-1);
  for (let made = 0; made < count; made++) {
    const log = await rolls.open(opening, { quiet: true });
    for (const { move } of steps.slice(1))
      if (!(await rolls.get(log.id).play(move))) throw new Error("A roll was refused.");
    await evenings
      .all()
      .at(-1)
      .play({ ...result, key: log.id, data: { is: "roll", log: log.id } });
  }
}

async function spendAndRestore(count: number) {
  for (let made = 0; made < count; made++) {
    const told = new Promise((resolve) => Hooks.once("createChatMessage", resolve));
    const button = `[data-control=${made % 2 ? "restore" : "spend"}]`;
    do await new Promise((resolve) => setTimeout(resolve));
    while (!document.querySelector(button));
    document.querySelector(button).click();
    await told;
  }
}

const restart = (table: Table) =>
  table.restart({ world: { ...table.world, messages: table.world.messages.slice(-20) } });

/** Ann plays alone, and logs in again now and then, since the preview's chat keeps every card on the page. */
async function inSittings(table: Table, count: number, play: (page: Page, count: number) => Promise<unknown>) {
  for (let left = count; left > 0; left -= SITTING) {
    await restart(table);
    await play(await table.join("Ann"), Math.min(left, SITTING));
  }
}

/** Ann at her sheet and Bob at the story window, newly joined. */
async function rejoin(table: Table): Promise<[Page, Page]> {
  await restart(table);
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  await openPanel(bob);
  return [ann, bob];
}

async function poolRolls(table: Table, count: number) {
  const first = await seatPlayers(table);
  await control(await build(first.ann, "Anna"), "roll-now").click();
  await first.ann.waitForTimeout(1000);
  await inSittings(table, count, (page, some) => page.evaluate(repeatRoll, some));
  const [ann, bob] = await rejoin(table);
  const watchedBy = (page: Page) => async () => {
    const builder = await build(ann, "Anna");
    return cpuOf(page, () => control(builder, "roll-now").dispatchEvent("click"));
  };
  return { author: watchedBy(ann), onlooker: watchedBy(bob) };
}

async function staminaChanges(table: Table, count: number) {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"]);
  await createHero(host, "Bea", ["Bob"]);
  await table.leave(host);
  await inSittings(table, count, async (page, some) => {
    await openSheet(page, "Ada");
    await page.evaluate(spendAndRestore, some);
  });
  const [ann, bob] = await rejoin(table);
  await openSheet(ann, "Ada");
  const watchedBy = (page: Page) => async () => (await cpuOf(page, () => ann.evaluate(spendAndRestore, 2))) / 2;
  return { author: watchedBy(ann), onlooker: watchedBy(bob) };
}

async function against(browser, what: string, play: typeof poolRolls): Promise<Figure[]> {
  const worlds = [];
  for (const count of SIZES) {
    const table = new Table(browser, {});
    await table.open();
    worlds.push({ table, ...(await play(table, count)) });
  }
  const [small, large] = worlds;
  const figures: Figure[] = [];
  for (const who of ["author", "onlooker"])
    figures.push(await compare(`${what}, for its ${who}, 5,000 against 50`, small[who], large[who]));
  for (const { table } of worlds) await table.close();
  return figures;
}

export const ledgerBenches = (browser) => ({
  stamina: () => against(browser, "A stamina change", staminaChanges),
  pool: () => against(browser, "A pool roll", poolRolls),
});
