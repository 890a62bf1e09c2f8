import { control, hostGame, openPanel, panelOf } from "./support/controls.ts";
import { closeWindow } from "./support/edges-table.ts";
import { cards, expect, lastCard, openSheet, test } from "./support/fixtures.ts";
import { addHero, hostHeroes, startClock } from "./support/heroes.ts";
import { storyOf, write } from "./support/story.ts";
import manifest from "../../system.json" with { type: "json" };

test("prose can be selected, an editor shows its pencil unasked, and tokens get a bar", async ({ table }) => {
  const host = await hostHeroes(table);
  const id = await addHero(host, "Mira", "Ann");
  await host.evaluate(
    (each) =>
      game.actors
        .get(each)
        .update({ "system.description": "<p>Lamplighter</p>" })
        .then(() => {}),
    id,
  );
  const ann = await table.join("Ann");
  const selected = async (prose) => {
    await prose.dblclick({ position: { x: 8, y: 10 } });
    return ann.evaluate(() => getSelection().toString().trim());
  };
  await openPanel(ann);
  await write(ann, "Midnight finds me on the pier.", "post");
  expect(await selected(storyOf(ann).locator(".grani-prose p").last())).toBe("Midnight");

  const sheet = await openSheet(ann, id);
  await ann.mouse.move(0, 0);
  await expect(sheet.locator("prose-mirror button.toggle")).toBeVisible();
  expect(await selected(sheet.getByText("Lamplighter"))).toBe("Lamplighter");
  expect(await ann.evaluate(() => CONFIG.Actor.trackableAttributes.character.bar)).toContain(
    manifest.primaryTokenAttribute,
  );
});

test("a player's slow clock leaves the controls on the chat's last card, and a lost log its lines", async ({
  table,
}) => {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann");
  const ann = await table.join("Ann");
  await openPanel(host);
  await startClock(host, "Duel", 6);
  await table.queueDice(ann, [2, 3, 2, 3]);
  const check = (card) => card.locator('[data-control^="check-body"]');
  await check(lastCard(ann)).click();
  await expect(lastCard(ann)).toContainText(/Mira.*1 of 6 filled/s);
  await expect(cards(ann)).toHaveCount(2);
  await ann.clock.setFixedTime(Date.now() - 60 * 60 * 1000);
  await check(lastCard(ann)).click();
  await expect(cards(ann).first()).toContainText("Mira");
  await expect(lastCard(ann)).toContainText("2 of 6 filled");
  await expect(check(lastCard(ann))).toBeVisible();
  await expect(check(cards(ann).first())).toHaveCount(0);

  await host.evaluate(async () => {
    const card = {
      ...game.messages.contents.at(-1).flags.grani.card,
      data: JSON.stringify({ log: "lost", step: "lost" }),
    };
    await ChatMessage.create({ content: "<p>One line<br />and another</p>", flags: { grani: { card } } });
  });
  await expect.poll(() => lastCard(ann).locator(".grani-card").innerText()).toContain("One line\nand another");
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
