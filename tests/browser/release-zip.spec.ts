import { expect, test } from "./support/fixtures.ts";
import { useReleaseZip } from "./support/tour-setup.ts";

useReleaseZip();

test("every compendium of the release has its entries", async ({ table }) => {
  const host = await table.join("Host");
  const sizes: Record<string, number> = await host.evaluate(async () => {
    const count = async (pack) => [pack.collection, (await pack.getDocuments()).length];
    return Object.fromEntries(await Promise.all(game.packs.contents.map(count)));
  });
  expect(Object.keys(sizes)).toEqual(expect.arrayContaining(["grani.items-en", "grani.rules-ru"]));
  expect(Object.keys(sizes).filter((name) => sizes[name] === 0)).toEqual([]);
});
