import { Table } from "../browser/support/table.ts";
import { byTurns, type Figure } from "./figures.ts";

const MESSAGES = 2000;

const idOf = (index: number) => String(index).padStart(16, "0");

/** Milliseconds from asking for the page to the chat's last message being on it. */
async function join(table: Table): Promise<number> {
  const start = performance.now();
  const page = await table.join("Ann");
  await page.locator(`#chat [data-message-id="${idOf(MESSAGES - 1)}"]`).waitFor({ state: "attached" });
  const taken = performance.now() - start;
  await table.leave(page);
  return taken;
}

/** Joining the played world, with its roll cards repeated, against the same rolls as Foundry's own messages. */
export async function benchJoining(browser, played): Promise<Figure[]> {
  const rolled = played.messages.filter(({ rolls }) => rolls.length > 0);
  const tableWith = async (changes: object) => {
    const messages = Array.from({ length: MESSAGES }, (_, index) => ({
      ...rolled[index % rolled.length],
      _id: idOf(index),
      timestamp: index,
      ...changes,
    }));
    const table = new Table(browser, { world: structuredClone({ ...played, messages }) });
    await table.open();
    return table;
  };
  const [ours, core] = [await tableWith({}), await tableWith({ flags: {}, content: "" })];
  const { cards, plain } = await byTurns(7, { cards: () => join(ours), plain: () => join(core) });
  for (const table of [ours, core]) await table.close();
  return [
    { name: "Joining with 2,000 plain rolls", value: plain, unit: "ms" },
    { name: "Joining with 2,000 cards against plain rolls", value: cards / plain, unit: "×", target: "near 1" },
  ];
}
