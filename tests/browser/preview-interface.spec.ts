import { axeFaults } from "./support/axe.ts";
import { cards, createActor, expect, inBothGenerations, lastCard, notifiedCards } from "./support/fixtures.ts";
import { openSheet, openTab, say, setRollMode, test } from "./support/fixtures.ts";

test.use({ systemDir: "tests/fixtures/probe-system" });

inBothGenerations(() => {
  test("masks a roll from those who may not see it", async ({ table }) => {
    const pages = [await table.join("Ann"), await table.join("Bob"), await table.join("Host")];
    const expected = { public: "777", gm: "7?7", blind: "??7", self: "7??" };
    for (const [index, [mode, totals]] of Object.entries(expected).entries()) {
      await setRollMode(pages[0], mode);
      await table.queueDice(pages[0], [3, 4]);
      await say(pages[0], "/r 2d6");
      for (const [seat, page] of pages.entries()) {
        await expect(cards(page).nth(index).locator(".dice-total")).toHaveText(totals[seat]);
      }
    }
  });
});

test("shows a card in three places, and wipes what was typed in it on an update", async ({ table }) => {
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  await openTab(bob, "actors");
  await ann.evaluate(() => ChatMessage.create({ content: "first", flags: { probe: { field: true } } }));
  await notifiedCards(bob).locator("input").fill("half a thought");
  await notifiedCards(bob).locator(".message-popout").click();
  await ann.evaluate(() => game.messages.contents[0].update({ content: "second<svg></svg><script>x</script>" }));

  await expect(bob.locator(".message-content")).toHaveText(["second", "second", "second"]);
  await expect(notifiedCards(bob).locator("input")).toHaveValue("");
  await lastCard(ann).locator(".message-delete").click();
  await expect(bob.locator(".chat-message")).toHaveCount(0);
});

test("draws the log in batches, and lets a GM clear it", async ({ table }) => {
  const host = await table.join("Host");
  await host.evaluate(() =>
    ChatMessage.createDocuments(Array.from({ length: 70 }, (_, n) => ({ content: `No. ${n}` }))),
  );
  await table.reload(host);
  await expect(cards(host)).toHaveCount(50);
  await expect(lastCard(host)).toBeInViewport();
  await cards(host).first().scrollIntoViewIfNeeded();
  await expect(cards(host)).toHaveCount(70);
  await expect(cards(host).first()).toContainText("No. 0");

  await host.getByRole("button", { name: "Clear chat log" }).click();
  await host.getByRole("button", { name: "OK" }).click();
  await expect(cards(host)).toHaveCount(0);
});

test("Dice So Nice hides a message until its dice land, and replays nothing on an edit", async ({ table }) => {
  await table.restart({ diceSoNice: true });
  const ann = await table.join("Ann");
  const land = await table.holdDice(ann);
  await table.queueDice(ann, [2, 5]);
  await say(ann, "/r 2d6");
  await expect(cards(ann)).toHaveCount(1);
  await expect(lastCard(ann)).toBeHidden();
  await land();
  await expect(lastCard(ann)).toBeVisible();
  await ann.evaluate(() => game.messages.contents[0].update({ flavor: "edited" }));
  expect((await table.animatedDice(ann)).map(({ faces }) => faces)).toEqual([[2, 5]]);
});

test("waits for hand-entered dice", async ({ table }) => {
  const ann = await table.join("Ann", { manualDice: true });
  await say(ann, "/r 2d10 + 1");
  await ann.getByLabel("d10 1").fill("10");
  await ann.getByLabel("d10 2").fill("9");
  await ann.keyboard.press("Enter");
  await expect(lastCard(ann).locator(".dice-total")).toHaveText("20");
});

test("a sheet is a form that follows its document, takes drops, and is disabled for a reader", async ({ table }) => {
  const host = await table.join("Host");
  await createActor(host, { name: "Hero", ownership: { default: 2 } });
  await host.evaluate(() => Item.create({ name: "Rope", type: "gear" }));
  const read = await openSheet(await table.join("Bob"), "Hero");
  await expect(read.getByLabel("Name")).toBeDisabled();

  const sheet = await openSheet(host, "Hero");
  await (await openTab(host, "items")).getByText("Rope").dragTo(sheet);
  await expect(read.getByRole("listitem")).toHaveText("Rope");
  await sheet.locator("prose-mirror").hover();
  await sheet.getByRole("button", { name: "Edit text" }).click();
  await host.keyboard.type("Once");
  await sheet.getByRole("button", { name: "Save text" }).click();
  await expect(read.locator("prose-mirror")).toContainText("Once");
  await sheet.getByLabel("Name").fill("a<b");
  await host.keyboard.press("Tab");
  await expect(read.locator(".window-title")).toContainText("a<b");

  const before = (await sheet.boundingBox())!;
  await sheet.locator(".window-title").hover({ position: { x: 10, y: 10 } });
  await host.mouse.down();
  await host.mouse.move(100, 100);
  await host.mouse.up();
  expect((await sheet.boundingBox())!.x).toBeLessThan(before.x);
  await host.getByRole("button", { name: "Chat", exact: true }).press("Escape");
  await expect(sheet).toHaveCount(0);
});

test("runs a macro from the hotbar and draws from a table", async ({ table }) => {
  const host = await table.join("Host");
  await host.evaluate(async () => {
    const results = ["Rain", "Sun"].map((name, index) => ({ name, range: [index + 1, index + 1] }));
    await RollTable.create({ name: "Weather", formula: "1d2", results });
    const command = 'await game.tables.getName("Weather").draw()';
    await game.user.assignHotbarMacro(await Macro.create({ name: "Sky", type: "script", command }), 3);
  });
  await table.queueDice(host, [2]);
  await host.locator('#hotbar [data-slot="3"]').click();
  await expect(lastCard(host).locator(".table-results")).toHaveText("Sun");
});

test("takes Tab and Space from a card's button unless the system stops them", async ({ table }) => {
  const ann = await table.join("Ann");
  await ann.evaluate(() => ChatMessage.create({ content: "<button>One</button><button>Two</button>" }));
  const [one, two] = [ann.getByRole("button", { name: "One" }), ann.getByRole("button", { name: "Two" })];
  await one.press("Tab");
  await expect(one).toBeFocused();
  await one.evaluate((button) => button.addEventListener("keydown", (event) => event.stopPropagation()));
  await one.press("Tab");
  await expect(two).toBeFocused();
});

test("the system's styles win over the core's, whatever their specificity", async ({ table }) => {
  const ann = await table.join("Ann");
  await say(ann, "hello");
  await expect(lastCard(ann).locator(".message-sender")).toHaveCSS("font-weight", "100");
});

for (const theme of ["light", "dark"] as const) {
  test(`is accessible and fits a phone, ${theme}`, async ({ table }) => {
    const host = await table.join("Host", { lang: "ru", theme, viewport: { width: 375, height: 700 } });
    await expect(host.getByText("Имитация, а не Foundry VTT")).toBeVisible();
    await say(host, "/gmr 2d6");
    await expect(lastCard(host)).toBeVisible();
    // A message's sender is an h4 because it is one in Foundry.
    expect(await axeFaults(host, "html", { rules: { "heading-order": { enabled: false } } })).toEqual([]);
    expect(await host.locator("#interface").evaluate(({ scrollWidth }) => scrollWidth)).toBe(375);
  });
}
