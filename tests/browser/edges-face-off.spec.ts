import type { Locator, Page } from "@playwright/test";
import {
  cards,
  clearChat,
  expect,
  inBothGenerations,
  lastCard,
  openSheet,
  test,
  type Table,
} from "./support/fixtures.ts";
import {
  AGATA,
  BORIS,
  cardAsking,
  control,
  expectSheet,
  frame,
  mainButton,
  more,
  posting,
  prepareWorld,
  press,
  seatTwo,
  sitDown,
} from "./support/edges-scene.ts";
import { closeWindow, direct, openPanel, panelOf, userId } from "./support/edges-table.ts";

interface Move {
  by: "Ann" | "Bob";
  /** The main button when the player's turn comes, and when they have filled in the form. */
  asks: string;
  button?: string;
  dice?: number[];
  fill?: (place: Locator) => Promise<unknown>;
}

/** Boris raises and loses; Agata rerolls and wins 3 to 1. */
const FACE_OFF: Move[] = [
  {
    by: "Ann",
    asks: "Call the conflict",
    dice: [9, 10],
    async fill(place) {
      await control(place, "goal-").fill("Seize him");
      await control(place, "goal-outcome-").selectOption({ label: "Boris: give a state" });
      await place.getByRole("textbox", { name: "or one of your own" }).fill("Tied up");
    },
  },
  { by: "Bob", asks: "Declare the goal", dice: [2, 7], fill: (place) => control(place, "goal-").fill("Get away") },
  { by: "Ann", asks: "No stakes" },
  {
    by: "Bob",
    asks: "No stakes",
    button: "Set the stakes",
    async fill(place) {
      await control(place, "raise-").check();
      await control(place, "secondGoal-").fill("With the map");
    },
  },
  { by: "Ann", asks: "Roll 2d10", dice: [8, 8] },
  {
    by: "Ann",
    asks: "Keep 0 successes",
    button: "Reroll 4d10",
    dice: [5, 3, 3, 10],
    async fill(place) {
      await control(place, "scene-reroll").click();
      await place.getByRole("textbox", { name: "or one of your own" }).fill("Winded");
    },
  },
  { by: "Ann", asks: "Keep 3 successes" },
  { by: "Bob", asks: "Roll 2d10", dice: [9, 9] },
  { by: "Bob", asks: "Keep 1 success" },
  {
    by: "Bob",
    asks: "Accept the defeat",
    async fill(place) {
      await place.getByRole("button", { name: "In debt" }).click();
      await place.getByRole("button", { name: "Wits 4 → 3" }).click();
    },
  },
  { by: "Ann", asks: "Take the outcomes", fill: (place) => control(place, "offer-improve-3-").click() },
];

async function prepare(table: Table, page: Page, place: Locator, { asks, fill, dice = [] }: Move) {
  await expect(mainButton(place, asks)).toBeVisible();
  await fill?.(place);
  await table.queueDice(page, dice);
}

async function make(table: Table, page: Page, move: Move, place = lastCard(page)) {
  await prepare(table, page, place, move);
  await press(page, move.button ?? move.asks, place);
}

async function expectResult(page: Page) {
  await expectSheet(page, "Agata", [6, 4, 3, 4], ["Full flask", "Winded"]);
  await expectSheet(page, "Boris", [4, 4, 3, 4], ["Rested", "Lame", "Tied up"]);
}

inBothGenerations(() => {
  test("two players finish a face-off with a raise and a reroll, with no GM", async ({ table }) => {
    const { ann, bob } = await seatTwo(table);
    await frame(ann);
    await expect(lastCard(bob)).toContainText("Waiting for Ann");
    for (const move of FACE_OFF) await make(table, move.by === "Ann" ? ann : bob, move);
    for (const page of [ann, bob]) {
      await expect(lastCard(page)).toContainText("The scene is over.");
      await expectResult(page);
      await table.reload(page);
      await expectResult(page);
    }
  });
});

test("the scene finishes when the two are never online together and the chat is cleared half-way", async ({
  table,
}) => {
  const [agata, boris] = await prepareWorld(table);
  await table.leave(await sitDown(table, "Ann", agata!));
  await table.leave(await sitDown(table, "Bob", boris!));
  let [name, page] = ["Ann", await table.join("Ann")];
  await frame(page);
  for (const [index, move] of FACE_OFF.entries()) {
    if (move.by !== name) {
      await table.leave(page);
      if (index === 4) {
        const host = await table.join("Host");
        await clearChat(host);
        await table.leave(host);
      }
      [name, page] = [move.by, await table.join(move.by)];
      await expect(panelOf(page)).toContainText("Since your last move");
    }
    if (index === 4) await expect(cards(page)).toHaveCount(0);
    await make(table, page, move, index === 4 ? panelOf(page) : lastCard(page));
  }
  await table.leave(page);
  await expectResult(await table.join("Bob"));
});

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
  const order = await more(lastCard(bob), "noStakes-");
  table.setLatency(300);
  await Promise.all([press(ann, "Call the conflict"), order.dispatchEvent("click")]);
  await press(bob, "Declare the goal");

  const twin = await table.secondTab(ann);
  const aspect = { label: "+1 · “Fears silence”, for a fate token" };
  await control(await cardAsking(ann, "Roll 2d10"), "arsenal-").selectOption(aspect);
  await expect(control(lastCard(twin), "arsenal-").locator(":checked")).toHaveText(aspect.label);
  const buttons = await Promise.all([ann, twin].map((tab) => mainButton(lastCard(tab)).elementHandle()));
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
  await closeWindow(ann.locator("#grani-edges-manage"));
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
      await expect(lastCard(tab)).toContainText("You have 1 fate token.");
      await control(lastCard(tab), "arsenal-").selectOption({ label: uses[at]! });
      await expect(mainButton(lastCard(tab))).not.toContainText("No stakes");
    }
    table.setLatency(300);
    const buttons = await Promise.all([ann, twin].map((tab) => mainButton(lastCard(tab)).elementHandle()));
    await Promise.all(buttons.map((button) => button.dispatchEvent("click")));
    for (const tab of [ann, twin]) await expect(lastCard(tab)).toContainText("Waiting for Bob");
    table.setLatency(0);
    // Each tab shows its own move until the other's reaches it.
    await expect.poll(async () => new Set(await Promise.all([ann, twin, bob].map(lastStep))).size).toBe(1);
    await expect(cards(bob).filter({ hasText: "Arsenal." })).toHaveCount(1);
    if (race === 20) break;
    // The loser's card may come and go under the pointer.
    await expect(async () => {
      await control(lastCard(ann), "scene-take-back")
        .click({ timeout: 2000 })
        .catch(() => {});
      await expect(lastCard(ann)).toContainText("You have 1 fate token.", { timeout: 2000 });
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

test("two players run six participants, and two of them agree to a draw", async ({ table }) => {
  const extras = ["Cora", "Dora", "Egon", "Finn"];
  const { ann, bob } = await seatTwo(table, {}, [AGATA, BORIS, ...extras.map((name) => ({ ...BORIS, name }))]);
  for (const [index, name] of extras.entries()) {
    const sheet = await openSheet(ann, name);
    await control(sheet, "adopt").click();
    await closeWindow(sheet);
    await panelOf(ann)
      .getByRole("button", { name, exact: true })
      .and(ann.locator("[data-control^=frame-cast]"))
      .click();
    await panelOf(ann)
      .locator("[data-control^=frame-player]")
      .nth(index)
      .selectOption({ label: index < 2 ? "Ann" : "Bob" });
  }
  await direct(ann);
  const nines = (count: number) => Array<number>(count).fill(9);
  await table.queueDice(ann, [1, 1, ...nines(10)]);
  await table.queueDice(bob, [2, 2, ...nines(10)]);
  for (const page of [ann, bob]) {
    await expect((await cardAsking(page, "roll 2d10")).getByRole("textbox", { name: "Your goal" })).toHaveCount(3);
    await press(page, "roll 2d10");
  }
  for (const page of [ann, bob]) await press(page, "Confirm all of this");
  for (const page of [ann, ann, ann, bob, bob, bob])
    for (const label of ["Roll 2d10", "Keep"]) await press(page, label);

  await expect(control(await cardAsking(ann, "Agree to a draw"), "scene-decline")).toContainText("Winner: Boris.");
  for (const page of [ann, bob]) await press(page, "Agree to a draw");
  const card = await cardAsking(ann, "outcomes");
  await expect(card.getByRole("button", { name: /^Boris: / })).toHaveCount(0);
  await card.getByRole("button", { name: "Finn: Heart −1" }).click();
  await press(ann, "Take the outcomes");
  await press(bob, "Finish with no outcomes");
  await expectSheet(bob, "Finn", [4, 3, 4, 4], ["Rested", "Lame"]);
});

test("a plain face-off takes at most 20 clicks, framing included", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await closeWindow(panelOf(ann));
  let clicks = 0;
  for (const page of [ann, bob]) {
    await page.exposeFunction("countClick", () => clicks++);
    await page.evaluate(() => addEventListener("click", () => Reflect.get(globalThis, "countClick")(), true));
  }
  const type = async (field: Locator, text: string) => {
    await field.click();
    await field.pressSequentially(text);
  };
  await table.queueDice(ann, [5, 3, 3, 10]);
  await table.queueDice(bob, [2, 7, 9, 9]);

  await control(ann, "open-panel").click();
  await type(control(panelOf(ann), "frame-question"), "Who?");
  await control(panelOf(ann), "open-scene").click();
  for (const page of [ann, bob]) {
    await type(control(await cardAsking(page, "roll 2d10"), "goal-"), "Win");
    await press(page, "roll 2d10");
  }
  for (const page of [ann, bob]) await press(page, "No stakes");
  for (const page of [ann, bob]) for (const label of ["Roll 2d10", "Keep"]) await press(page, label);
  await press(bob, "Accept the defeat");
  for (const offer of ["tick-0", "tick-1", "improve-0"]) {
    await control(await cardAsking(ann, "outcomes"), `offer-${offer}-`).click();
  }
  await press(ann, "Take the outcomes");
  await expect(lastCard(bob)).toContainText("Agata: Blood +1, tick on Blood, tick on Heart");
  expect(clicks).toBe(18);
});

test("a face-off can be played by keyboard alone, at the width of a phone", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  for (const page of [ann, bob]) {
    await page.setViewportSize({ width: 360, height: 740 });
    await table.reload(page);
    await table.queueDice(page, page === ann ? [5, 3, 3, 10] : [2, 7, 9, 9]);
    await page.evaluate(() => game.system.api.openPanel());
  }
  const reach = async (page: Page, target: Locator) => {
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 120 && !(await target.evaluate((element) => element.matches(":focus"))); tabs++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
    await expect(target).toBeInViewport({ ratio: 0.9 });
  };
  const use = async (page: Page, key: string) => {
    await reach(page, control(panelOf(page), key));
    await page.keyboard.press("Space");
  };
  const go = async (page: Page, label: string) => {
    await reach(page, mainButton(panelOf(page), label));
    await posting(page, () => page.keyboard.press("Enter"));
  };

  for (const page of [ann, bob]) await go(page, "roll 2d10");
  for (const page of [ann, bob]) await go(page, "No stakes");
  await go(ann, "Roll 2d10");
  await use(ann, "die-0");
  await use(ann, "die-3");
  await go(ann, "Keep 2 successes");
  for (const label of ["Roll 2d10", "Keep 1 success", "Accept the defeat"]) await go(bob, label);
  await use(ann, "offer-improve-0-");
  await go(ann, "Take the outcomes");
  await expect(lastCard(bob)).toContainText("Agata: Blood +1");
});
