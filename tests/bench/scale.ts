import type { Page } from "@playwright/test";
import { control, openPanel, panelOf } from "../browser/support/controls.ts";
import { closeWindow, direct } from "../browser/support/edges-table.ts";
import { Table } from "../browser/support/table.ts";
import { byTurns, type Figure } from "./figures.ts";
import { addHistory, addPosts } from "./history.ts";

/** Does a long past cost anything? Each figure is main-thread CPU in a large world over the same in a small one. */

const ROUNDS = 9;
const QUIET_MS = 500;

/** Milliseconds that the page's main thread spends during `work`, and in the quiet after it. */
async function cpuOf(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
  const before = await spent();
  await work();
  await page.waitForTimeout(QUIET_MS);
  const after = await spent();
  await session.detach();
  return 1000 * (after - before);
}

async function sitAt(browser, seated, scenes: number, posts: number) {
  const world = structuredClone(seated);
  addHistory(world, scenes, 0);
  const table = new Table(browser, { world });
  await table.open();
  await direct(await table.join("Ann"));
  await table.restart();
  addPosts(table.world, posts);
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  for (const page of [ann, bob]) await openPanel(page);
  const say = () =>
    ann.evaluate(() => game.system.api.logs("edges.scene").running()[0].play({ kind: "say" }, { text: "A move." }));
  const box = control(panelOf(ann), "scene-narration");
  const jobs = {
    "A move, for its author": () => cpuOf(ann, say),
    "A move, for an onlooker": () => cpuOf(bob, say),
    async "Opening the story window"() {
      await closeWindow(panelOf(bob));
      return cpuOf(bob, () => bob.evaluate(() => game.system.api.openPanel()));
    },
    "Renaming the moves journal": () =>
      cpuOf(ann, () =>
        ann.evaluate(async () => {
          const moves = game.journal.find(({ pages }) => pages.some(({ flags }) => flags.grani?.entries));
          await moves.update({ name: `Moves ${Math.random()}` });
        }),
      ),
    async "A keystroke"() {
      await box.focus();
      return (await cpuOf(ann, () => ann.keyboard.type("ten letters", { delay: 40 }))) / 11;
    },
  };
  return { table, jobs, book: () => cpuOf(ann, () => ann.evaluate(() => game.system.api.book().then(Boolean))) };
}

export async function benchScale(browser, seated): Promise<Figure[]> {
  const figures: Figure[] = [];
  const compare = async (name: string, small, large, target: string, rounds = ROUNDS) => {
    const times = await byTurns(rounds, { small, large });
    figures.push({
      name: `${name} (${times.small.toFixed(1)} ms, ${times.large.toFixed(1)} ms)`,
      value: times.large / times.small,
      unit: "×",
      target,
    });
  };
  const small = await sitAt(browser, seated, 20, 50);
  for (const [what, scenes, posts] of [
    ["3,000 posts against 50", 20, 3000],
    ["2,000 scenes against 20", 2000, 50],
  ] as const) {
    const large = await sitAt(browser, seated, scenes, posts);
    for (const job of Object.keys(small.jobs))
      await compare(`${job}, ${what}`, small.jobs[job], large.jobs[job], "1.2 or less");
    if (scenes === 2000) {
      const middling = await sitAt(browser, seated, 200, 50);
      await compare("The book, 2,000 scenes against 200", middling.book, large.book, "about 10", 3);
      await middling.table.close();
    }
    await large.table.close();
  }
  await small.table.close();
  return figures;
}
