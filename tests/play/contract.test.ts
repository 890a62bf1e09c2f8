import { CONTRACT } from "../world/contract.ts";
import { copy } from "../world/data.ts";
import { expect, test } from "../world/table.ts";

const inTab = (tab) => async (run, argument) => {
  const given = { world: tab.world, on: tab.src["world/events"].on, runtime: tab.src["play/runtime"].runtime };
  return copy(await tab.table.run(run(given, argument)));
};

for (const [name, check] of Object.entries(CONTRACT)) {
  test(name, async ({ table }) => {
    const [host, ann] = [await table.host("heroes"), await table.join("Ann")];
    const [queueDice, disconnect] = [(faces) => ann.queueDice(faces), () => ann.link.drop()];
    await check({ host: inTab(host), ann: inTab(ann), expect, queueDice, disconnect });
  });
}
