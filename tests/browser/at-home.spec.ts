import { control, hostGame, panelOf } from "./support/controls.ts";
import { createHero, hostAfterPie } from "./support/after-pie.ts";
import { closeWindow } from "./support/edges-table.ts";
import { cards, expect, inBothGenerations, lastCard, openSheet, test } from "./support/fixtures.ts";
import { addHero, hostHeroes } from "./support/heroes.ts";

/** A module, as docs/api.md says to write one. */
function smallModule() {
  Hooks.on("renderActorSheetV2", (_sheet, element) => {
    const omen = Object.assign(document.createElement("button"), { className: "omen", textContent: "Omen" });
    element.querySelector("[data-application-part=body]").append(omen);
  });
  Hooks.on("grani.preRoll", (roll, { kind }) => !(kind === "heroes.check" && roll.options.facet === "body"));
}

inBothGenerations(() => {
  test("a module adds a button to a sheet, which outlasts redraws, and cancels a roll", async ({ table }) => {
    const host = await hostHeroes(table);
    await host.evaluate(smallModule);
    const sheet = await openSheet(host, await addHero(host, "Mira", "Ann"));
    for (const key of ["check-body", "mode", "mode", "check-will"]) await control(sheet, key).click();
    await expect(cards(host)).toHaveText([/Will/]);
    await expect(sheet.locator(".omen")).toHaveCount(1);
    await host.evaluate(() =>
      game.actors
        .getName("Mira")
        .sheet.render()
        .then(() => {}),
    );
    await expect(sheet.locator(".omen")).toHaveCount(1);
  });

  test("a formula reads the sheet, a journal's link rolls for its reader, and a new item has its type's icon", async ({
    table,
  }) => {
    const host = await hostAfterPie(table);
    const id = await createHero(host, "Ada", ["Ann"], { karma: 40 });
    await host.evaluate(
      (actor) =>
        game.actors
          .get(actor)
          .update({ system: { description: "<p>@Roll[check Swimming]{Dive in}</p>" } })
          .then(() => {}),
      id,
    );
    const ann = await table.join("Ann");
    await table.queueDice(ann, [2, 7]);
    expect(
      await ann.evaluate(
        async (actor) =>
          (await new Roll("1d20 + @afterPie.karma", game.actors.get(actor).getRollData()).evaluate()).total,
        id,
      ),
    ).toBe(42);
    await (await openSheet(ann, id)).getByRole("button", { name: "Dive in" }).click();
    await expect(lastCard(host)).toContainText(/Swimming.*= 7/s);
    expect(await host.evaluate(async () => (await Item.create({ name: "Riding", type: "skill" })).img)).toBe(
      "icons/svg/book.svg",
    );
  });

  test("a key opens the story, the button restores it once minimised, and a table with no GM is not paused", async ({
    table,
  }) => {
    const host = await hostGame(table, "edges");
    expect(await host.evaluate(() => game.paused)).toBe(true);
    await table.leave(host);
    const ann = await table.join("Ann");
    await closeWindow(panelOf(ann));
    expect(await ann.evaluate(() => game.paused)).toBe(false);
    await ann.keyboard.press("Shift+B");
    await panelOf(ann).locator(".window-title").dblclick();
    await expect(control(ann, "join")).toBeHidden();
    await control(ann, "open-panel").click();
    await expect(control(ann, "join")).toBeVisible();
  });
});
