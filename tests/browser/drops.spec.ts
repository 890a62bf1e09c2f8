import type { Page } from "@playwright/test";
import { castOf } from "./support/controls.ts";
import { control, hostWorld, openPanel } from "./support/edges-table.ts";
import {
  createActor,
  dropData,
  expect,
  fromPack,
  inBothGenerations,
  openSheet,
  test,
  toasts,
} from "./support/fixtures.ts";
import { factionNames, openSetting } from "./support/setting.ts";

/** A drop either lands or gets one message. */

const firstIn = (page: Page, pack: string, type: string) =>
  page.evaluate(
    async ([id, wanted]) => (await game.packs.get(id).getDocuments()).find((each) => each.type === wanted).name,
    [`grani.${pack}`, type],
  );

inBothGenerations(() => {
  test("what has no place on a sheet, or in the setting's window, gets one message", async ({ table }) => {
    const host = await hostWorld(table);
    await createActor(host, { name: "Ada", system: { ruleset: "edges" } });
    const folders = await host.evaluate(async () => {
      const pack = game.packs.get("grani.items-en");
      const { folder } = (await pack.getDocuments()).find(({ type }) => type === "quality");
      const top = pack.folders.find((each) => !each.folder && each.contents.length === 0);
      return [top, folder].map(({ uuid }) => ({ type: "Folder", uuid }));
    });
    const faction = await fromPack(host, "factions-en", await firstIn(host, "factions-en", "faction"));
    const quality = await fromPack(host, "items-en", await firstIn(host, "items-en", "quality"));
    const sheet = (await openSheet(host, "Ada")).locator(".grani").first();
    const window = (await openSetting(host)).locator(".grani").first();
    const setting = await fromPack(host, "settings-en", "Slow Light");

    const drops = [
      [sheet, folders[0], "Drag one of the folders inside it"],
      [sheet, folders[1], "has no place on a sheet"],
      [sheet, setting, "has no place on a sheet"],
      [sheet, faction, "has no place on a sheet"],
      [window, quality, "Drop a setting"],
    ] as const;
    for (const [index, [target, data, words]] of drops.entries()) {
      await dropData(target, data);
      await expect.poll(() => table.notifications(host)).toHaveLength(index + 1);
      expect((await table.notifications(host)).at(-1)).toContain(words);
    }
  });
});

/** As the compendium's Import does it: only the GM may open the copy. */
const importFaction = (host: Page) =>
  host.evaluate(async () => {
    const factions = await game.packs.get("grani.factions-en").getDocuments();
    const data = factions.find(({ flags }) => flags.grani.origin.setting === "slow-light.en").toObject();
    const { uuid, name } = await Actor.create({ ...data, folder: null, ownership: { default: 0 } });
    return { type: "Actor", uuid, name };
  });

test("a faction that the GM imported earlier comes into play like the others, and once", async ({ table }) => {
  const host = await hostWorld(table);
  const { name } = await importFaction(host);
  await host.evaluate(() => game.settings.set("grani", "edges.factionInfluence", 6));
  await control(await openPanel(host), "setting-slow-light.en").click();
  await expect.poll(() => factionNames(host)).toHaveLength(5);

  await dropData(castOf(host), await importFaction(host));
  await expect(toasts(host).last()).toContainText("already been brought into play");
  await expect(castOf(host).getByText(name)).toHaveCount(1);
  const ann = await table.join("Ann");
  const factions = () =>
    ann.evaluate(() =>
      game.actors
        .filter(({ type, items, isOwner }) => type === "faction" && items.size > 0 && isOwner)
        .map((actor) => actor.getRollData().edges.influence),
    );
  await expect.poll(factions).toEqual([6, 6, 6, 6, 6]);
});

test("with no GM online, a faction whose imported copy only the GM may open is made afresh", async ({ table }) => {
  const host = await hostWorld(table);
  await importFaction(host);
  await table.leave(host);
  const ann = await table.join("Ann");
  await control(await openPanel(ann), "setting-slow-light.en").click();
  await expect
    .poll(() => ann.evaluate(() => game.actors.filter(({ items, isOwner }) => items.size > 0 && isOwner).length))
    .toBe(5);
});
