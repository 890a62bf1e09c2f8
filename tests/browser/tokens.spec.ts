import { control, createHero, enter, expectStamina, hostAfterPie, openPanel } from "./support/after-pie.ts";
import { expect, inBothGenerations, lastCard, openSheet, test } from "./support/fixtures.ts";

/** Puts tokens of an actor on the active scene, and gives the uuids of their actors. */
async function place(host, id, count, data = {}) {
  const uuids = [];
  for (let placed = 0; placed < count; placed++) {
    uuids.push(
      await host.evaluate(
        async ([actor, more]) => {
          const scene = game.scenes.active ?? (await Scene.create({ name: "The ford", active: true }));
          const token = await game.actors.get(actor).getTokenDocument(more);
          return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0].actor.uuid;
        },
        [id, data],
      ),
    );
  }
  return uuids;
}

const staminas = (page, uuids) =>
  page.evaluate((all) => all.map((uuid) => fromUuidSync(uuid).system.bars.stamina.value), uuids);
const icons = (page, uuid) =>
  page.evaluate((each) => fromUuidSync(each).temporaryEffects.map(({ name }) => name), uuid);

inBothGenerations(() => {
  test("three wolves have three staminas, and a blow tires the wolf that struck it", async ({ table }) => {
    const host = await hostAfterPie(table);
    const ada = await createHero(host, "Ada", ["Ann"]);
    const wolf = await createHero(host, "Wolf", [], { monster: true });
    const wolves = await place(host, wolf, 3);
    expect(await place(host, ada, 1)).toEqual([`Actor.${ada}`]);

    const panel = await openPanel(host);
    await expect(panel.locator("[data-region=cast]")).toContainText(/Wolf \(1\).*Wolf \(2\).*Wolf \(3\)/s);
    await control(panel, "blows").click();
    await control(panel, "fighter").selectOption({ label: "Wolf (2)" });
    await enter(panel, "blow-cost", 4);
    await control(panel, "blow-target").selectOption({ label: "Ada" });
    await control(panel, "declare").click();
    await control(panel, "strike").click();
    await control(panel, "finish-blows").click();
    await expect(lastCard(host)).toContainText("Wolf (2)");
    await expect.poll(() => staminas(host, [...wolves, `Actor.${wolf}`])).toEqual([10, 6, 10, 10]);
    await expect
      .poll(() => host.evaluate((uuid) => Object.keys(fromUuidSync(uuid).system.ledger).length, wolves[1]))
      .toBe(1);

    const cohost = await table.join("Cohost");
    expect(await staminas(cohost, wolves)).toEqual([10, 6, 10]);
    await cohost.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .modifyTokenAttribute("bars.stamina", -3, true)
          .then(() => {}),
      wolves[2],
    );
    await expect.poll(() => staminas(host, wolves)).toEqual([10, 6, 7]);
    const sidebar = await openSheet(host, wolf);
    await expectStamina(sidebar, 10, 10);
    for (const [key, left] of Object.entries({ spend: 9, restore: 10 })) {
      await control(sidebar, key).click();
      await expectStamina(sidebar, left, 10);
      expect(await staminas(host, wolves)).toEqual([10, 6, 7]);
    }
    await control(panel, "rest").dispatchEvent("click");
    await expect.poll(() => staminas(cohost, wolves)).toEqual([10, 10, 10]);
    await control(sidebar, "spend").click();
    await expectStamina(sidebar, 9, 10);
    expect(await staminas(host, wolves)).toEqual([10, 10, 10]);
  });

  test("a token rolls under its own name, and a state shows on that token alone", async ({ table }) => {
    const host = await hostAfterPie(table);
    const wolves = await place(host, await createHero(host, "Wolf", [], { monster: true }), 2);
    await host.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .sheet.render({ force: true })
          .then(() => {}),
      wolves[1],
    );
    const sheet = host.locator(".grani-sheet");
    await control(sheet, "mode").click();
    await enter(sheet, "name", "Greymuzzle");
    await expect
      .poll(() => host.evaluate(() => game.scenes.active.tokens.map(({ name }) => name)))
      .toEqual(["Wolf (1)", "Greymuzzle"]);
    await host.evaluate((uuid) => game.system.api.roll(uuid, "check", "Howling"), wolves[1]);
    await expect.poll(() => host.evaluate(() => game.messages.contents.at(-1)?.speakerActor.uuid)).toBe(wolves[1]);
    await expect(lastCard(host)).toContainText("Greymuzzle");

    await host.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .createEmbeddedDocuments("Item", [{ type: "state", name: "Lame" }])
          .then(() => {}),
      wolves[1],
    );
    const cohost = await table.join("Cohost");
    expect([await icons(cohost, wolves[0]), await icons(cohost, wolves[1])]).toEqual([[], ["Lame"]]);
  });

  test("a token's actor is stored under the token's name, however the token came by it", async ({ table }) => {
    const host = await hostAfterPie(table);
    const wolf = await createHero(host, "Wolf", [], { monster: true });
    const cohost = await table.join("Cohost");
    const names = () =>
      cohost.evaluate(() => game.scenes.getName("The den")?.tokens.map(({ actor }) => actor.toObject().name));
    const change = (at, changes) =>
      host.evaluate(
        ([index, data]) =>
          game.scenes
            .getName("The den")
            .tokens.contents[index].update(data)
            .then(() => {}),
        [at, changes],
      );
    const tokens = [{ name: "Greymuzzle" }, { name: "" }, { name: "Fang", actorLink: true }];
    await host.evaluate((data) => Scene.create(data).then(() => {}), {
      name: "The den",
      tokens: tokens.map((token) => ({ actorId: wolf, actorLink: false, ...token })),
    });
    await expect.poll(names).toEqual(["Greymuzzle", "Wolf", "Wolf"]);
    await change(1, { name: "Cub" });
    await change(2, { actorLink: false });
    await expect.poll(names).toEqual(["Greymuzzle", "Cub", "Fang"]);
    expect(await cohost.evaluate((id) => game.actors.get(id).name, wolf)).toBe("Wolf");

    await host.evaluate(async () => {
      const { actor } = game.scenes.getName("The den").tokens.getName("Fang");
      await actor.update({ name: "Stray" });
      await actor.sheet.render({ force: true });
    });
    const sheet = host.locator(".grani-sheet");
    await control(sheet, "mode").click();
    await expect.poll(names).toEqual(["Greymuzzle", "Cub", "Stray"]);
    await enter(sheet, "name", "Fang");
    await expect.poll(names).toEqual(["Greymuzzle", "Cub", "Fang"]);
  });

  test("a player can aim at the tokens of a known monster, but not at a hidden one", async ({ table }) => {
    const host = await hostAfterPie(table);
    await createHero(host, "Ada", ["Ann"]);
    const wolf = await createHero(host, "Wolf", [], { monster: true });
    await host.evaluate(
      (id) =>
        game.actors
          .get(id)
          .update({ ownership: { default: 1 } })
          .then(() => {}),
      wolf,
    );
    await place(host, wolf, 1);
    await place(host, wolf, 1, { hidden: true });
    const panel = await openPanel(await table.join("Ann"));
    await control(panel, "blows").click();
    await expect(control(panel, "blow-target").locator("option:not([value=''])")).toHaveText(["Wolf (1)"]);
    await expect(panel).not.toContainText("Wolf (2)");
    await expect((await openPanel(host)).locator("[data-region=cast]")).toContainText("Wolf (2)");
  });
});
