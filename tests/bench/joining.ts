import { Table } from "../browser/support/table.ts";
import { byTurns, type Figure } from "./figures.ts";
import { addHistory } from "./history.ts";

const POSTS = 5000;
/** Enough to hold that many. */
const SCENES = 500;

/** Milliseconds from asking for the page to the chat's last message and the Story button being on it. */
async function join(table: Table): Promise<number> {
  const start = performance.now();
  const page = await table.join("Ann");
  await page.locator(`#chat [data-message-id="${table.world.messages.at(-1)._id}"]`).waitFor({ state: "attached" });
  await page.locator("#grani-launcher button").waitFor();
  const taken = performance.now() - start;
  await table.leave(page);
  return taken;
}

/** A world whose posts are moves with cards, against one that has no moves and the same words as plain messages. */
export async function benchJoining(browser, seated): Promise<Figure[]> {
  const played = structuredClone(seated);
  addHistory(played, SCENES, POSTS);
  const chatted = {
    ...structuredClone(seated),
    messages: played.messages.map((message) => ({ ...message, flags: {} })),
  };
  const [ours, core] = [played, chatted].map((world) => new Table(browser, { world }));
  for (const table of [ours, core]) await table.open();
  const { posts, plain } = await byTurns(5, { posts: () => join(ours), plain: () => join(core) });
  for (const table of [ours, core]) await table.close();
  return [
    { name: "Logging in with 5,000 plain messages", value: plain, unit: "ms" },
    { name: "Logging in with 5,000 posts against that", value: posts / plain, unit: "×", target: "1.2 or less" },
  ];
}
