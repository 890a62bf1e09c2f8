import { createHero, hostAfterPie } from "./support/after-pie.ts";
import { control, hostGame, openPanel, panelOf } from "./support/controls.ts";
import { cards, expect, lastCard, openSheet, test } from "./support/fixtures.ts";
import { addHero, hostHeroes } from "./support/heroes.ts";

const tab = (page, name) => page.locator(`#sidebar-tabs [data-tab=${name}]`).click();

test("the create dialog and the settings window offer only what this game has", async ({ table }) => {
  const host = await hostAfterPie(table);
  await tab(host, "items");
  await host.locator("#items").getByRole("button", { name: "Create", exact: true }).click();
  await expect(host.locator(".preview-window option")).toHaveText(["State", "Skill"]);
  const listed = () =>
    host.evaluate(() => [
      ...new Set(
        [...game.settings.settings.values()].filter(({ config }) => config).map(({ key }) => key.split(".")[0]),
      ),
    ]);
  expect(await listed()).toEqual(["afterPie"]);
  await host.evaluate(() => game.settings.set("grani", "ruleset", "edges"));
  expect(await listed()).toEqual(["edges"]);
  await tab(host, "settings");
  await expect(host.locator("#settings")).not.toContainText("GRANI.");
});

for (const width of [1366, 1100]) {
  test(`each game's tour points at what is on the screen, and ends, at ${width} px`, async ({ table }) => {
    const host = await hostGame(table, "edges", { viewport: { width, height: 900 } });
    await expect(control(host, "tab-cast")).toBeVisible({ visible: width < 1180 });
    for (const id of ["edges", "pool", "afterPie", "heroes"]) {
      await host.evaluate((ruleset) => game.settings.set("grani", "ruleset", ruleset), id);
      await tab(host, "chat");
      await tab(host, "settings");
      await host.getByRole("button", { name: /: the story window/ }).click();
      for (const title of ["The story", "Your move", "The cast", "The scenes"]) {
        await expect(host.locator(".tour h3")).toHaveText(title);
        await expect(host.locator(".tour")).not.toContainText("GRANI.");
        await host.locator(".tour button").click();
      }
      await expect(host.locator(".tour")).toHaveCount(0);
    }
  });
}

test("the welcome waits for a tour that is already running", async ({ table }) => {
  const host = await table.join("Host");
  await host.route("**/systems/grani/grani.*js", async (route) => {
    const tour = `Hooks.once("setup", () => new foundry.nue.Tour({ steps: [{ selector: "body", title: "Hello", content: "" }] }).start());`;
    await route.fulfill({ contentType: "text/javascript", body: tour + (await (await route.fetch()).text()) });
  });
  await table.reload(host);
  await expect(control(host, "open-panel")).toBeVisible();
  await expect(host.locator(".tour h3")).toHaveText("Hello");
  await expect(control(host, "finish-setup")).toHaveCount(0);
  await host.locator(".tour button").click();
  await expect(control(host, "finish-setup")).toBeVisible();
});

test("a player is asked for a character only if there is a choice, and `/r` reads the one assigned", async ({
  table,
}) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"], { karma: 40 });
  for (const name of ["Bea", "Cyd"]) await createHero(host, name, ["Bob"]);
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  await expect(bob.locator("#user-config")).toBeVisible();
  await expect.poll(() => ann.evaluate(() => game.user.character?.name)).toBe("Ada");
  await expect(ann.locator("#user-config")).toHaveCount(0);
  await table.queueDice(ann, [2]);
  await ann.locator("#chat-message").fill("/r 1d20 + @afterPie.karma");
  await ann.keyboard.press("Enter");
  await expect.poll(() => host.evaluate(() => game.messages.contents.at(-1)?.rolls[0]?.total)).toBe(42);
  await table.queueDice(ann, [9]);
  const initiative = () =>
    new Roll(game.system.initiative, game.user.character.getRollData()).evaluate().then(({ total }) => total);
  expect(await ann.evaluate(initiative)).toBe(9);
});

test("a window that is still closing can be opened again", async ({ table }) => {
  const host = await hostAfterPie(table);
  await openPanel(host);
  await host.evaluate(() => preview.closeSlowly(600));
  await control(host, "new-stranger").click();
  await control(host, "cancel").click();
  await control(host, "new-stranger").click();
  await host.evaluate(() => new Promise((resolve) => setTimeout(resolve, 800)));
  await expect(control(host, "cancel")).toBeVisible();
  await panelOf(host).locator("[data-action=close]").click();
  await control(host, "open-panel").click();
  await host.evaluate(() => new Promise((resolve) => setTimeout(resolve, 800)));
  await expect(panelOf(host)).toBeVisible();
});

test("text follows Foundry's font size, a tooltip is plain text, and the story needs no sidebar", async ({ table }) => {
  const host = await hostHeroes(table);
  const sheet = await openSheet(host, await addHero(host, "Mira", "Ann"));
  await host.evaluate(() => ui.sidebar.collapse());
  const size = () => control(sheet, "mode").evaluate((button) => parseFloat(getComputedStyle(button).fontSize));
  const before = await size();
  await host.evaluate(() => (document.documentElement.style.fontSize = "20px"));
  expect((await size()) / before).toBeCloseTo(1.25);

  await host.evaluate(() =>
    game.actors
      .getName("Mira")
      .createEmbeddedDocuments("Item", [{ type: "state", name: "<b>Lost</b>" }])
      .then(() => {}),
  );
  await sheet.locator("[data-tooltip*=Lost]").first().hover();
  await expect(host.locator("#tooltip")).toContainText("<b>Lost</b>");
  await control(sheet, "check-will").click();
  await expect((await openPanel(host)).locator("[data-region=story]")).toContainText("Will");
});

test("the stream view shows cards", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"]);
  await control(await openPanel(host), "blows").click();
  await expect(lastCard(host)).toContainText("Ada");
  await host.goto(`${host.url()}&stream`);
  await expect(lastCard(host)).toContainText("Ada");
});

test.describe("in Foundry 14", () => {
  test.use({ generation: 14 });

  test("a roll made in character is posted as public, so that no token speaks it", async ({ table }) => {
    const host = await hostHeroes(table);
    const sheet = await openSheet(host, await addHero(host, "Mira", "Ann"));
    await host.evaluate(async () => {
      await game.settings.set("core", "messageMode", "ic");
      globalThis.modes = [];
      Hooks.on("preCreateChatMessage", ({ rolls }, _data, { messageMode }) => {
        if (rolls.length > 0) modes.push(messageMode ?? "public");
      });
    });
    await control(sheet, "check-will").click();
    await expect.poll(() => host.evaluate(() => modes)).toEqual(["public"]);
  });

  test("a detached sheet asks its questions in its own window, and its links work there", async ({ table }) => {
    const host = await hostAfterPie(table);
    const id = await createHero(host, "Ada", ["Ann"]);
    const description = "<p>@Roll[check Swimming]{Dive in}</p>";
    await host.evaluate((system) => game.actors.getName("Ada").update({ system }).then(Boolean), { description });
    await openSheet(host, id);
    const [apart] = await Promise.all([
      host.waitForEvent("popup"),
      host.evaluate((actor) => game.actors.get(actor).sheet.detachWindow(), id),
    ]);
    await apart.getByRole("button", { name: "Dive in" }).click();
    await expect(cards(host)).toHaveText([/Swimming/]);
    await control(apart, "add-state").click();
    await expect(control(apart, "cancel")).toBeVisible();
  });
});
