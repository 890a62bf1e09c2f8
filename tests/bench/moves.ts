import type { Page } from "@playwright/test";
import { closeWindow, direct, openPanel } from "../browser/support/edges-table.ts";
import { Table } from "../browser/support/table.ts";
import { byTurns, type Figure } from "./figures.ts";
import { addHistory } from "./history.ts";

const ROUNDS = 25;
const LATENCY_MS = 50;

/** Milliseconds from the start of `act` on one page to the first change in the other's chat log. */
async function delay(from: Page, to: Page, act: () => Promise<number>): Promise<number> {
  await to.evaluate(() => {
    globalThis.changedAt = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        resolve(performance.timeOrigin + performance.now());
        observer.disconnect();
      });
      observer.observe(document.querySelector("#chat .chat-log")!, {
        childList: true,
        subtree: true,
        characterData: true,
      });
    });
  });
  const start = await from.evaluate(act);
  const end = await to.evaluate(() => globalThis.changedAt);
  // Lets the card arrive and older ones be redrawn, so that they do not count towards the next measurement.
  await to.waitForTimeout(400);
  return end - start;
}

async function chat() {
  const start = performance.timeOrigin + performance.now();
  await ChatMessage.create({ content: "A plain message." });
  return start;
}

async function speak() {
  const scene = game.system.api
    .logs("edges.scene")
    .all()
    .find(({ closed }) => !closed);
  const start = performance.timeOrigin + performance.now();
  if (!(await scene.play({ kind: "play", steps: [{ kind: "speak" }] }, { text: "A move." })))
    throw new Error("Refused");
  return start;
}

/** Two players in the opening round of a face-off, where they can speak by turns for ever. */
async function tableWith(browser, seated, scenes: number, messages: number) {
  const world = structuredClone(seated);
  addHistory(world, scenes, messages);
  const table = new Table(browser, { world });
  await table.open();
  const pages = [await table.join("Ann"), await table.join("Bob")];
  await direct(pages[0]!);
  for (const page of pages) await closeWindow(await openPanel(page));
  // The two players' forms differ in size, so single moves would fall into two groups with the median between them.
  const [ann, bob] = pages as [Page, Page];
  const bothWays = (act: () => Promise<number>) => async () =>
    ((await delay(ann, bob, act)) + (await delay(bob, ann, act))) / 2;
  return { table, chat: bothWays(chat), move: bothWays(speak) };
}

export async function benchMoves(browser, seated): Promise<Figure[]> {
  const short = await tableWith(browser, seated, 50, 500);
  const long = await tableWith(browser, seated, 500, 5000);
  for (const { table } of [short, long]) table.setLatency(LATENCY_MS);
  const { plain, move, late } = await byTurns(ROUNDS, { plain: short.chat, move: short.move, late: long.move });
  for (const { table } of [short, long]) await table.close();
  return [
    { name: "A plain message to another client, with a 50 ms round trip", value: plain, unit: "ms" },
    {
      name: "A move to another client's live card, against that",
      value: move / plain,
      unit: "×",
      target: "1.1 or less",
    },
    { name: "A move after 500 scenes against 50", value: late / move, unit: "×", target: "1.2 or less" },
  ];
}
