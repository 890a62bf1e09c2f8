import { openPanel, panelOf } from "../browser/support/controls.ts";
import { closeWindow } from "../browser/support/edges-table.ts";
import { gather } from "../browser/support/evening.ts";
import { Table } from "../browser/support/table.ts";
import { cpuOf } from "./cpu.ts";
import { compare, type Figure } from "./figures.ts";

/** Does a long campaign cost anything? Each part has one scene, in which the party meets its share of the people. */

/** Runs in the page. */
async function playAll(moves) {
  for (const { text, ...move } of moves)
    await game.system.api.logs("heroes.evening").all()[0].play(move, { text, quiet: true });
}

const nameOf = (number) => `Wren${String(number).replace(/\d/g, (digit) => "bcdfghjklm"[digit])}`;

function movesOf({ parts, people }) {
  const moves = [];
  for (let part = 1; part <= parts; part++) {
    moves.push({ type: "title", title: `Part ${part}`, premise: "", prepared: `part${part}` });
    moves.push({ type: "openScene", number: part, title: `Scene ${part}`, place: "", question: "" });
    for (let number = part; number <= people; number += parts)
      moves.push({ type: "meet", person: { id: `person${number}`, name: nameOf(number), note: "Keeps a ferry" } });
  }
  // So that both worlds draw as many posts.
  return [...moves, ...Array.from({ length: 30 }, () => ({ type: "post", text: "Wrenc waits." }))];
}

async function campaignOf(browser, size) {
  const table = new Table(browser, {});
  await table.open();
  const [first] = await gather(table, "heroes");
  await first.evaluate(playAll, movesOf(size));
  await table.restart();
  const [host, ann] = [await table.join("Host"), await table.join("Ann")];
  for (const page of [host, ann]) await openPanel(page);
  const post = () =>
    ann.evaluate(() =>
      game.system.api.logs("heroes.evening").all()[0].play({ type: "post" }, { text: "I wave to Wrenc." }),
    );
  const jobs = {
    "Drawing a post, for the GM": () => cpuOf(host, post),
    async "Opening the story window, for the GM"() {
      await closeWindow(panelOf(host));
      return cpuOf(host, () => host.evaluate(() => game.system.api.openPanel()));
    },
  };
  return { table, jobs };
}

export async function benchCampaign(browser): Promise<Figure[]> {
  const small = await campaignOf(browser, { parts: 1, people: 5 });
  const large = await campaignOf(browser, { parts: 20, people: 300 });
  const figures: Figure[] = [];
  for (const job of Object.keys(small.jobs))
    figures.push(await compare(`${job}, 300 people and 20 parts against 5 and 1`, small.jobs[job], large.jobs[job]));
  for (const { table } of [small, large]) await table.close();
  return figures;
}
