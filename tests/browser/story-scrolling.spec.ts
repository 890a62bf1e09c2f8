import { createHero, hostAfterPie } from "./support/after-pie.ts";
import { castOf, openPanel, panelOf } from "./support/controls.ts";
import { confirm, control, frame, more, seatTwo } from "./support/edges-scene.ts";
import { direct, readyTable } from "./support/edges-table.ts";
import { callsFor, gather } from "./support/evening.ts";
import { cards, expect, lastCard, test } from "./support/fixtures.ts";
import { bookOf, composerOf, move, playAnyMove, storyOf, write } from "./support/story.ts";

const viewport = { width: 1500, height: 900 };

const expectAtEnd = (page) =>
  expect
    .poll(() => storyOf(page).evaluate((pane) => pane.scrollHeight - pane.scrollTop - pane.clientHeight))
    .toBeLessThan(2);

test("the story follows its newest post while the composer changes size", async ({ table }) => {
  const pages = await readyTable(table, ["Ann", "Bob"], { viewport });
  await direct(pages[0], { title: "The bridge", stage: "Fog has eaten the far bank." });
  for (let round = 0; round < 3; round++) {
    for (const page of pages) {
      await expect(control(composerOf(page), "scene-go")).toBeVisible();
      await composerOf(page).locator("textarea").first().fill("I step onto the planks, and do not look back.");
      await playAnyMove(table, page, false);
      for (const reader of pages) await expectAtEnd(reader);
    }
  }
});

test("a called roll leaves the call in sight, and someone who reads further up stays there", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "pool", { viewport });
  await move(host, control(castOf(host), "prep-scene-"));
  await write(ann, "I hold the door with my shoulder, and listen.", "post");
  await write(bob, "Hush, I whisper, and cover the lamp.", "post");
  await move(host, (await callsFor(host, ann)).first());
  await expect(control(composerOf(ann), "answer-roll")).toBeVisible();
  await expectAtEnd(ann);

  await storyOf(ann).hover();
  await ann.mouse.wheel(0, -5000);
  const top = () => storyOf(ann).evaluate(({ scrollTop }) => scrollTop);
  await expect.poll(top).toBe(0);
  await write(bob, "The harbour master is on the last flight of stairs.", "post");
  await expect(storyOf(ann)).toContainText("last flight of stairs");
  expect(await top()).toBe(0);
});

test("what was missed stays unread until it is read, on any device", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  await table.leave(bob);
  await write(ann, "Agata leaves the oars where they lie.", "scene-speak");
  await (await more(composerOf(ann), "scene-abandon")).click();
  await confirm(ann);
  await direct(ann, { title: "The far bank", stage: "Reeds, and a lantern." });

  const missed = (page) => panelOf(page).getByRole("button", { name: /The ferry/ });
  const glance = await table.join("Bob");
  await expect(missed(glance)).toContainText("new");
  await table.leave(glance);
  const laptop = await table.join("Bob");
  await expect(missed(laptop)).toContainText("new");
  await missed(laptop).click();
  await expect(storyOf(laptop)).toContainText(/New since your last visit.*leaves the oars/s);
  await expect(missed(laptop)).not.toContainText("new");
  await control(storyOf(laptop), "next-scene").click();
  await expect(storyOf(laptop)).toContainText("Reeds, and a lantern.");

  const phone = await table.join("Bob");
  await openPanel(phone);
  await expect(missed(phone)).not.toContainText("new");
  expect(await bookOf(phone, "markdown")).toMatch(/The ferry[^]*Abandoned[^]*The far bank/);
});

test("the chat follows a card as it grows", async ({ table }) => {
  const host = await hostAfterPie(table);
  for (const [name, owner] of Object.entries({ Ada: "Ann", Bo: "Bob", Cy: "Cat", Di: "Dan" }))
    await createHero(host, name, [owner]);
  await host.evaluate(async () => {
    for (let line = 0; line < 20; line++) await ChatMessage.create({ content: "Talk." });
  });
  const ann = await table.join("Ann");
  await openPanel(ann);
  await control(panelOf(host), "blows").click();
  await expect(lastCard(ann)).toContainText("Waiting for");
  await expect(cards(ann)).toHaveCount(21);

  const scroller = ann.locator("#chat .chat-scroll");
  // Scroll anchoring, which only some browsers have, can follow by luck.
  await scroller.evaluate(({ style }) => style.setProperty("overflow-anchor", "none"));
  const strikeFor = async (label: string) => {
    await control(lastCard(host), "fighter").selectOption({ label });
    await control(lastCard(host), "declare").click();
    await expect(lastCard(ann).locator(".grani-row", { hasText: label })).toHaveCount(1);
  };
  for (const name of ["Bo", "Cy", "Di"]) await strikeFor(name);
  await expect(lastCard(ann).getByRole("button").last()).toBeInViewport({ ratio: 1 });
  await expect
    .poll(() => scroller.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight))
    .toBeLessThan(2);

  // Someone who is reading further up is left there.
  await scroller.evaluate((element) => (element.scrollTop = 300));
  await strikeFor("Ada");
  await ann.evaluate(() => new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next))));
  expect(await scroller.evaluate(({ scrollTop }) => scrollTop)).toBe(300);
});
