import type { Page } from "@playwright/test";
import { cards, expect, lastCard, test } from "./support/fixtures.ts";
import { cardAsking, control, frame, mainButton, more, posting, press, seatTwo } from "./support/edges-scene.ts";
import { openPanel, panelOf, userId } from "./support/edges-table.ts";
import { expectResult, FACE_OFF, make, prepare } from "./support/edges-script.ts";
import { desk } from "./support/controls.ts";

// Scenes under lag, repeated clicks and second tabs.

test("with latency, triple clicks and two tabs, each move counts once and each effect lands once", async ({
  table,
}) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  const twin = await table.secondTab(ann);
  table.setLatency(300);
  for (const move of FACE_OFF) {
    const tabs = move.by === "Ann" ? [ann, twin] : [bob];
    const places = await Promise.all(tabs.map(openPanel));
    await prepare(table, tabs[0]!, places[0]!, move);
    if (tabs[1]) await table.queueDice(twin, move.dice ?? []);
    const buttons = places.map((place) => mainButton(place, move.button ?? move.asks));
    for (const button of buttons) await expect(button).not.toHaveAttribute("aria-disabled");
    // Dispatched together: a real click on the second tab could come after the first one's move had arrived.
    const handles = await Promise.all(buttons.map((button) => button.elementHandle()));
    await posting(tabs[0]!, () =>
      Promise.all(
        handles.map((handle) => handle.evaluate((button: HTMLElement) => [1, 2, 3].map(() => button.click()))),
      ),
    );
  }
  await expect(lastCard(bob)).toContainText("The scene is over.");
  await expect(cards(bob).filter({ hasText: "Rerolls and takes" })).toHaveCount(1);
  await expect(cards(bob).filter({ hasText: "Outcome: Spirit +1" })).toHaveCount(1);
  await expectResult(twin);
  await table.reload(bob);
  await expectResult(bob);
});

test("the next move can be made on the panel while the last one's card is still on its way", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  for (const move of FACE_OFF.slice(0, 4)) await make(table, move.by === "Ann" ? ann : bob, move);
  table.setLatency(2000);
  for (const label of ["Roll 2d10", "Keep"]) await mainButton(panelOf(ann), label).dispatchEvent("click");
  await expect(mainButton(panelOf(bob), "Roll 2d10")).toBeVisible();
});

test("simultaneous answers both count, and a token spent from two tabs is spent once", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  const order = await more(desk(bob), "noStakes-");
  table.setLatency(300);
  await Promise.all([press(ann, "Call the conflict"), order.dispatchEvent("click")]);
  await press(bob, "Declare the goal");

  const twin = await table.secondTab(ann);
  const aspect = { label: "+1 · “Fears silence”, for a fate token" };
  await control(await cardAsking(ann, "Roll 2d10"), "arsenal-").selectOption(aspect);
  await expect(control(desk(twin), "arsenal-").locator(":checked")).toHaveText(aspect.label);
  const buttons = await Promise.all([ann, twin].map((tab) => mainButton(desk(tab)).elementHandle()));
  await Promise.all(buttons.map((button) => button.dispatchEvent("click")));
  await press(ann, "Keep");
  await expect(cards(bob).filter({ hasText: "Arsenal." })).toHaveCount(1);
  await expect(lastCard(bob)).toContainText("+1 automatic success");
});

test("a last token, put to different uses in two tabs at once, is spent once, twenty times over", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await control(await openPanel(ann), "manage").click();
  const takeAway = control(ann, `takeAway-${await userId(ann, "Ann")}`);
  await posting(ann, () => takeAway.click());
  await frame(ann);
  await table.queueDice(ann, [1, 1]);
  await table.queueDice(bob, [10, 10, 10, 10]);
  for (const page of [ann, bob]) await press(page, "");

  // Another browser, since tabs of one share their drafts.
  const twin = await table.join("Ann");
  const uses = ["+1 · “Fears silence”, for a fate token", "−1 · Boris: flaw “Greedy”, for a fate token"];
  const lastStep = (page: Page) => page.evaluate(() => game.system.api.logs("edges.scene").all()[0].steps.at(-1).id);
  for (let race = 1; race <= 20; race++) {
    for (const [at, tab] of [ann, twin].entries()) {
      await expect(desk(tab)).toContainText("You have 1 fate token.");
      await control(desk(tab), "arsenal-").selectOption({ label: uses[at]! });
      await expect(mainButton(desk(tab))).not.toContainText("No stakes");
    }
    table.setLatency(300);
    const buttons = await Promise.all([ann, twin].map((tab) => mainButton(desk(tab)).elementHandle()));
    await Promise.all(buttons.map((button) => button.dispatchEvent("click")));
    for (const tab of [ann, twin]) await expect(desk(tab)).toContainText("Waiting for Bob");
    table.setLatency(0);
    // Each tab shows its own move until the other's reaches it.
    await expect.poll(async () => new Set(await Promise.all([ann, twin, bob].map(lastStep))).size).toBe(1);
    await expect(cards(bob).filter({ hasText: "Arsenal." })).toHaveCount(1);
    if (race === 20) break;
    // The loser's card may come and go under the pointer.
    await expect(async () => {
      await control(desk(ann), "scene-take-back")
        .click({ timeout: 2000 })
        .catch(() => {});
      await expect(desk(ann)).toContainText("You have 1 fate token.", { timeout: 2000 });
    }).toPass();
  }
  await table.leave(twin);

  await press(bob, "");
  await expect(cards(bob).filter({ hasText: "Arsenal." })).toHaveCount(1);
  const card = await cardAsking(ann, "Roll 2d10");
  await expect(card).toContainText("You have 0 fate tokens.");
  await expect(control(card, "fifth-")).not.toContainText("for a fate token");
  for (const page of [ann, ann, bob, bob, bob, ann]) await press(page, "");
  await expect(lastCard(bob)).toContainText("Ann: fate tokens −1");
  await control(await openPanel(ann), "manage").click();
  await expect(ann.locator("#grani-edges-manage .grani-row", { hasText: "Ann" })).toContainText("0 fate tokens");
});
