import type { Page } from "@playwright/test";
import { CONTRACT } from "../world/contract.ts";
import { hostGame } from "./support/controls.ts";
import { expect, inBothGenerations, test } from "./support/fixtures.ts";

/** The page's own copy of the start-up chunk, which exports what the games' chunks need. */
const SYSTEM_CHUNK = `import(performance.getEntriesByType("resource").find(({ name }) => name.includes("/chunks/system-")).name)`;

const inPage = (page: Page) => async (run, argument?) => {
  const call = `(${run})(system, ${JSON.stringify(argument)})`;
  return JSON.parse(
    await page.evaluate(`${SYSTEM_CHUNK}.then(async (system) => JSON.stringify((await ${call}) ?? null))`),
  );
};

/** Joining takes longer than any of the checks, so they share one world, which is put back as it was. */
async function emptyWorld() {
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  await Actor.deleteDocuments(game.actors.map(({ id }) => id));
}

/** One difference must not hide the rest. */
const softly = expect.configure({ soft: true });

inBothGenerations(() => {
  test("Foundry's world does what the world in memory does", async ({ table }) => {
    table.expectError(/lacks permission|already exists|does not exist/);
    const host = await hostGame(table, "heroes");
    const ann = await table.join("Ann");
    const [queueDice, disconnect] = [(faces) => table.queueDice(ann, faces), () => table.disconnect(ann)];
    for (const [name, check] of Object.entries(CONTRACT)) {
      await host.evaluate(emptyWorld);
      await ann.waitForFunction(() => game.actors.size + game.messages.size === 0);
      await test.step(name, () =>
        check({ host: inPage(host), ann: inPage(ann), expect: softly, queueDice, disconnect }),
      );
    }
  });
});
