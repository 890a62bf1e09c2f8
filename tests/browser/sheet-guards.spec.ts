import { castOf } from "./support/controls.ts";
import { control, seatTwo } from "./support/edges-scene.ts";
import { hostWorld } from "./support/edges-table.ts";
import { cards, createActor, dropData, expect, lastCard, openSheet, say, test, toasts } from "./support/fixtures.ts";
import { dialog, openPanel, seatPlayers, setPool } from "./support/pool.ts";

/** Sheets neither lose nor confuse what they hold. */

test("of two who edit one description, the second is asked, and may keep both", async ({ table }) => {
  const host = await hostWorld(table);
  const id = await createActor(host, { type: "faction", name: "Customs" }, ["Ann", "Bob"]);
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  const [hers, his] = [await openSheet(ann, id), await openSheet(bob, id)];
  const stored = () => table.world.actors.find(({ _id }) => _id === id).system.description;
  for (const [sheet, words] of [
    [hers, "They take salt."],
    [his, "They never sleep."],
  ]) {
    await sheet.locator("prose-mirror").hover();
    await sheet.locator("prose-mirror button.toggle").click();
    await sheet.locator(".ProseMirror").pressSequentially(words);
  }
  await hers.locator("prose-mirror [data-action=save]").click();
  await expect.poll(stored).toContain("salt");
  await his.locator("prose-mirror [data-action=save]").click();
  await control(bob, "both").click();
  await expect.poll(stored).toMatch(/take salt.*never sleep/);
});

test("a figure at the table stays shared and stays in its game, and the GM is told why", async ({ table }) => {
  const { ann } = await seatTwo(table);
  const host = await table.join("Host");
  const before = () => JSON.stringify(table.world.actors.find(({ name }) => name === "Agata"));
  await expect.poll(() => ann.evaluate(() => game.actors.getName("Agata").ownership.default)).toBe(3);
  const stored = before();
  await host.evaluate(() => void game.actors.getName("Agata").update({ ownership: { default: 2 } }));
  await expect(toasts(host).last()).toContainText("Everyone must own Agata");
  await host.evaluate(() => void game.actors.getName("Agata").update({ "system.ruleset": "pool" }));
  await expect(toasts(host)).toHaveCount(2);
  expect(before()).toBe(stored);
});

test("a token follows a new name only if it had the old one", async ({ table }) => {
  const host = await hostWorld(table);
  for (const [token, expected] of [
    ["Customs", "Excise"],
    ["Men in grey", "Men in grey"],
  ]) {
    const id = await createActor(host, { type: "faction", name: "Customs", prototypeToken: { name: token } });
    const sheet = await openSheet(host, id);
    await control(sheet, "mode").click();
    await control(sheet, "name").fill("Excise");
    await control(sheet, "name").press("Enter");
    await expect
      .poll(() => table.world.actors.find(({ _id }) => _id === id))
      .toMatchObject({ name: "Excise", prototypeToken: { name: expected } });
  }
});

test("a state with a description is not removed unasked, and an aspect is not dropped twice", async ({ table }) => {
  const host = await hostWorld(table);
  const items = [{ type: "state", name: "Cursed", system: { polarity: "negative", description: "<p>By an aunt</p>" } }];
  const id = await createActor(host, { name: "Ada", system: { ruleset: "edges" }, items }, ["Ann"]);
  const uuid = await host.evaluate(
    async () =>
      (await Item.create({ type: "aspect", name: "Vain", system: { kind: "flaw" }, ownership: { default: 2 } })).uuid,
  );
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, id);
  await control(sheet, "remove-").click();
  await expect(ann.locator("[id^=grani-confirm]")).toContainText("with its description?");
  await control(ann, "cancel").click();
  await expect(sheet).toContainText("Cursed");

  await dropData(sheet.locator(".grani").first(), { type: "Item", uuid });
  await expect(sheet).toContainText("Vain");
  await dropData(sheet.locator(".grani").first(), { type: "Item", uuid });
  await expect(toasts(ann).last()).toContainText("Ada already has “Vain”");
});

test("one button on two sheets opens two dialogs, each named", async ({ table }) => {
  const { host } = await seatPlayers(table);
  for (const name of ["Anna", "Boris"]) await control(await openSheet(host, name), "flaw").dispatchEvent("click");
  await expect(dialog(host, "flaw").locator(".window-title")).toHaveText([/Anna/, /Boris/]);
});

test("a dialog that was cancelled opens again with its suggestion", async ({ table }) => {
  const { host } = await seatPlayers(table);
  const panel = await openPanel(host);
  await control(panel, "grant-experience").click();
  const suggested = await control(host, "amount").inputValue();
  await control(host, "amount").fill("9");
  await control(host, "amount").blur();
  await control(host, "cancel").click();
  await expect(control(host, "amount")).toBeHidden();
  await control(panel, "grant-experience").click();
  await expect(control(host, "amount")).toHaveValue(suggested);
});

test("a second owner does not become a character's player, and a GM can be one", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  await host.evaluate(() => game.actors.getName("Clara").update({ ownership: { [game.users.getName("Ann").id]: 3 } }));
  const id = await createActor(host, { name: "Hector", system: { ruleset: "pool" } });
  await host.evaluate((character) => game.user.update({ character }), id);
  await openPanel(ann);
  await expect(castOf(ann).locator(".grani-figure", { hasText: "Clara" })).toContainText("Cat");
  await expect(castOf(ann).locator(".grani-figure", { hasText: "Hector" })).toContainText("Host");
});

test("a formula reads the pool game's experience, and a writer keeps the browser's menu", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  await setPool(host, "Anna", { experience: 22 });
  await expect.poll(() => ann.evaluate(() => game.user.character?.getRollData().pool.experience)).toBe(22);
  const before = await cards(ann).count();
  await say(ann, "/r 100 + @pool.experience");
  await expect(cards(ann)).toHaveCount(before + 1);
  await expect(lastCard(ann)).toContainText("122");

  const hasMenu = (element) =>
    element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
  expect(await ann.locator("body").evaluate(hasMenu)).toBe(false);
  expect(await control(await openPanel(ann), "scene-narration").evaluate(hasMenu)).toBe(true);
});
