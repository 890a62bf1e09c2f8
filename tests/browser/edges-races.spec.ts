import { cards, expect, lastCard, test } from "./support/fixtures.ts";
import {
  chip,
  playPlainly,
  cardAsking,
  control,
  frame,
  mainButton,
  more,
  posting,
  press,
  seatTwo,
} from "./support/edges-scene.ts";
import { openPanel, panelOf, userId } from "./support/edges-table.ts";
import { expectResult, FACE_OFF, make, prepare } from "./support/edges-script.ts";
import { tablePage, desk } from "./support/controls.ts";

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
  await expect(cards(bob).filter({ hasText: "Tries again, and is left" })).toHaveCount(1);
  await expect(cards(bob).filter({ hasText: /Spirit \+1.*The scene is over/s })).toHaveCount(1);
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
  await chip(await cardAsking(ann, "Roll 2d10"), "arsenal", "Fears silence").click();
  await expect(chip(desk(twin), "arsenal", "Fears silence")).toHaveAttribute("aria-pressed", "true");
  const buttons = await Promise.all([ann, twin].map((tab) => mainButton(desk(tab)).elementHandle()));
  await Promise.all(buttons.map((button) => button.dispatchEvent("click")));
  await press(ann, "Keep");
  await expect(cards(bob).filter({ hasText: "Brings to bear" })).toHaveCount(1);
  await expect(lastCard(bob)).toContainText("+1 automatic success");
});

test("a last token, put to different uses in two browsers at once, is spent once", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  const takeAway = control(await tablePage(ann), `takeAway-${await userId(ann, "Ann")}`);
  await posting(ann, () => takeAway.click());
  await frame(ann);
  await table.queueDice(ann, [1, 1]);
  await table.queueDice(bob, [10, 10, 10, 10]);
  for (const page of [ann, bob]) await press(page, "");

  // Another browser, since tabs of one share their drafts.
  const twin = await table.join("Ann");
  await chip(panelOf(ann), "arsenal", "Fears silence").click();
  await chip(panelOf(twin), "arsenal", "Greedy").click();
  table.setLatency(300);
  const buttons = await Promise.all(
    [ann, twin].map((tab) => mainButton(panelOf(tab), "Set the stakes").elementHandle()),
  );
  await Promise.all(buttons.map((button) => button.dispatchEvent("click")));
  for (const tab of [ann, twin]) await expect(panelOf(tab)).toContainText("with Bob");
  table.setLatency(0);

  await press(bob, "");
  await expect(cards(bob).filter({ hasText: "Brings to bear" })).toHaveCount(1);
  await table.leave(twin);
  await expect(chip(await cardAsking(ann, "Roll 2d10"), "fifth", "token")).toHaveCount(0);
  for (const page of [ann, ann, bob, bob, bob, ann]) await playPlainly(page, desk(page));
  await expect(lastCard(bob)).toContainText("Ann: fate tokens −1");
  await expect((await tablePage(ann)).locator(".grani-row", { hasText: "Ann" })).toContainText("0 fate tokens");
});
