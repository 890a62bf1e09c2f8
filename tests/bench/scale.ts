import { control, openPanel, panelOf } from "../browser/support/controls.ts";
import { closeWindow, direct } from "../browser/support/edges-table.ts";
import { Table } from "../browser/support/table.ts";
import { cpuOf } from "./cpu.ts";
import { compare, type Figure } from "./figures.ts";
import { addFigures, addHistory, addPosts } from "./history.ts";

/** Does a long past cost anything? Each figure is main-thread CPU in a large world over the same in a small one. */


async function sitAt(browser, seated, scenes: number, posts: number, figures = 2) {
  const world = structuredClone(seated);
  addHistory(world, scenes, 0);
addFigures(world, figures - 2);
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
  async function reopen() {
    for (const page of [ann, bob])
      await page.evaluate(() => game.system.api.logs("edges.scene").running()[0]?.play({ kind: "abandon", agree: true }));
    const opener = await Promise.any(
      [ann, bob].map((page) => control(panelOf(page), "open-scene").waitFor().then(() => page)),
    );
    await opener.waitForTimeout(1500);
    return cpuOf(opener, () => control(panelOf(opener), "open-scene").dispatchEvent("click"));
  }
  return { table, jobs, reopen, book: () => cpuOf(ann, () => ann.evaluate(() => game.system.api.book().then(Boolean))) };
}

export async function benchScale(browser, seated): Promise<Figure[]> {
  const figures: Figure[] = [];
  const small = await sitAt(browser, seated, 20, 50);
  for (const [what, scenes, posts] of [
    ["3,000 posts against 50", 20, 3000],
    ["2,000 scenes against 20", 2000, 50],
  ] as const) {
    const large = await sitAt(browser, seated, scenes, posts);
    for (const job of Object.keys(small.jobs))
      figures.push(await compare(`${job}, ${what}`, small.jobs[job], large.jobs[job]));
    if (scenes === 2000) {
      const middling = await sitAt(browser, seated, 200, 50);
      figures.push(await compare("The book, 2,000 scenes against 200", middling.book, large.book, "about 10", 3));
figures.push(await compare("Opening a scene, 2,000 scenes against 20", small.reopen, large.reopen));
      await middling.table.close();
    }
    await large.table.close();
  }
  await small.table.close();

  const [few, many] = [await sitAt(browser, seated, 20, 50, 6), await sitAt(browser, seated, 20, 50, 360)];
  figures.push(await compare("A keystroke, 360 figures against 6", few.jobs["A keystroke"], many.jobs["A keystroke"]));
  for (const { table } of [few, many]) await table.close();
  return figures;
}
