import { castOf, openPanel, panelOf, tablePage } from "./support/controls.ts";
import { confirm, control, frame, more, seatTwo } from "./support/edges-scene.ts";
import { closeWindow, direct, hostWorld, userId } from "./support/edges-table.ts";
import { expect, lastCard, openSheet, test } from "./support/fixtures.ts";
import { bookOf, composerOf, move, playAnyMove, storyOf, write } from "./support/story.ts";

/** What the story window offers around the scenes. */

test("lines, veils and a pause reach everyone, and name nobody", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  for (const [kind, words] of Object.entries({ line: "Harm to the dog", veil: "The amputation" })) {
    await control(storyOf(ann), `limit-${kind}`).fill(words);
    await move(ann, control(storyOf(ann), `limit-add-${kind}`));
    await expect(storyOf(bob)).toContainText(words);
  }
  await move(bob, control(storyOf(bob), "erase-"));
  await expect(storyOf(ann)).not.toContainText("Harm to the dog");

  await frame(ann);
  await move(ann, control(composerOf(ann), "pause"));
  await expect(composerOf(bob)).toContainText("Someone has asked for a pause");
  await move(bob, control(composerOf(bob), "resume"));
  await expect(control(composerOf(ann), "pause")).toBeVisible();

  const stored = await bob.evaluate(() =>
    JSON.stringify(
      game.journal.contents
        .flatMap((entry) => entry.pages.contents)
        .filter((page) => JSON.stringify(page.flags).includes("amputation"))
        .map((page) => page.flags),
    ),
  );
  expect(stored).toContain("isPaused");
  expect(stored).not.toMatch(new RegExp(`Ann|${await userId(ann, "Ann")}`));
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

test("a suggestion frames a scene, each round gives its rule, and a switch hides the dice", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await control(storyOf(ann), "setting-tsar-bear.en").click();
  const ideas = composerOf(ann).locator('[data-control^="idea-"]');
  await expect(ideas).toHaveCount(3);
  const first = await ideas.allInnerTexts();
  await control(composerOf(ann), "more-ideas").click();
  await expect.poll(() => ideas.allInnerTexts()).not.toEqual(first);
  await expect(control(panelOf(bob), "idea-")).toBeHidden();
  await ideas.first().click();
  await expect(control(composerOf(ann), "frame-place")).not.toHaveValue("");
  const hook = await control(composerOf(ann), "frame-stage").inputValue();
  expect(await ideas.first().innerText()).toContain(hook);
  await move(ann, control(composerOf(ann), "open-scene"));
  await expect(storyOf(bob)).toContainText(hook);

  await control(storyOf(bob), "round-stakes").click();
  await expect(bob.locator("#grani-rule-stakes")).toContainText("second goal");
  await closeWindow(bob.locator("#grani-rule-stakes"));

  const dice = (page) => storyOf(page).locator(".grani-speech .grani-die");
  await expect(async () => {
    for (const page of [ann, bob]) await playAnyMove(table, page, true);
    expect(await dice(bob).count()).toBeGreaterThan(0);
  }).toPass({ timeout: 30_000 });
  await control(storyOf(bob), "show-dice").click();
  await expect(dice(bob)).toHaveCount(0);
  await expect(dice(ann).first()).toBeVisible();
});

test("a post being mended, and a draft, outlast a take-back and the scene's close", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await direct(ann);
  await write(ann, "Agata unties the boat.");
  await write(bob, "Boris counts the ors.");
  await storyOf(bob).getByRole("button", { name: "Edit your words" }).click();
  await control(bob, "editor").fill("Boris counts the oars.");

  await write(ann, "She pushes off.", "scene-speak");
  await control(composerOf(ann), "scene-narration").fill("And then");
  await move(ann, control(composerOf(ann), "scene-take-back"));
  await expect(control(composerOf(ann), "scene-narration")).toHaveValue(/(?=.*She pushes off)(?=.*And then)/s);
  await (await more(composerOf(ann), "scene-abandon")).click();
  await confirm(ann);

  await expect(storyOf(bob)).toContainText("Abandoned");
  await move(bob, control(bob, "confirm"));
  await expect(storyOf(ann)).toContainText("Boris counts the oars.");
  await control(composerOf(ann), "leftover-discard").click();
  await confirm(ann);
  await expect(control(composerOf(ann), "leftover-post")).toBeHidden();
});

test("a card leads to the open window, and a figure's emblem is changed with no file", async ({ table }) => {
  const { ann, bob, agata } = await seatTwo(table);
  await frame(ann);
  await control(panelOf(ann), "page-title").click();
  await expect(control(lastCard(ann), "scene-go")).toHaveCount(0);
  await control(lastCard(ann), "to-story").click();
  await expect(control(composerOf(ann), "scene-go")).toBeVisible();

  const sheet = await openSheet(ann, agata);
  await control(sheet, "mode").click();
  await control(sheet, "look").locator("summary").click();
  await control(sheet, "emblem-lighthouse").click();
  await expect.poll(() => castOf(bob).innerHTML()).toContain("lighthouse");
  await expect.poll(() => bob.evaluate((id) => game.actors.get(id).img, agata)).toContain("lighthouse");
});

test("a person from the cast's list becomes a shared character", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await control(castOf(ann), "name-text").fill("Old Marten — keeps the ferry");
  await move(ann, control(castOf(ann), "name-add"));
  await castOf(bob).locator("summary", { hasText: "Old Marten" }).click();
  await castOf(bob).locator('details [data-control^="make-"]').click();
  await expect(control(bob, "step-concept")).toHaveValue("keeps the ferry");
  await control(bob, "roll-rest").click();
  await move(bob, control(bob, "finish"));
  await expect(composerOf(ann).getByRole("button", { name: "Old Marten", exact: true })).toBeVisible();
});

test("a player who is waited on can be nudged once a day, unless they are away", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await direct(ann);
  await write(ann, "Agata waits.");
  await expect(control(castOf(ann), "nudge-")).toBeHidden();
  await ann.clock.setFixedTime(Date.now() + 3.5 * 60 * 60 * 1000);
  await table.reload(ann);
  await openPanel(ann);
  await expect(castOf(ann)).toContainText("waited on for 3");
  await move(ann, control(castOf(ann), "nudge-"));
  await expect(control(castOf(ann), "nudge-")).toHaveAttribute("aria-description", /nudged today already/);

  await control(await tablePage(bob), "away").selectOption({ index: 4 });
  await expect(castOf(ann)).toContainText("away until");
  await expect(control(castOf(ann), "nudge-")).toBeHidden();
});

test("a second player joins a game that was begun alone", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  await control(await openPanel(ann), "setting-tsar-bear.en").click();
  await move(ann, control(composerOf(ann), "join"));
  await move(ann, control(composerOf(ann), "ready-0"));
  await move(ann, control(composerOf(ann), "play-alone"));
  await expect(await tablePage(ann)).toContainText("Fate");

  const bob = await table.join("Bob");
  await move(bob, control(await openPanel(bob), "join"));
  await move(bob, control(composerOf(bob), "ready-0"));
  await direct(ann, { title: "Company" });
  await playAnyMove(table, ann, true);
  await write(bob, "Someone else has come up the stairs.");
  await expect(storyOf(ann)).toContainText("come up the stairs");
});

test("the book is cut into forum posts that lose nothing", async ({ table }) => {
  const { ann } = await seatTwo(table);
  await direct(ann);
  await write(ann, Array.from({ length: 120 }, (_, oar) => `Oar ${oar} is dry.`).join(" "));
  await ann.evaluate(() => {
    globalThis.copied = [];
    navigator.clipboard.writeText = async (text) => void globalThis.copied.push(text);
  });
  await control(panelOf(ann), "book").click();
  await control(ann, "format-bbcode").click();
  await control(ann, "forum-limit").fill("1000");
  await control(ann, "forum-cut").click();
  await expect(control(ann, "forum-post-1")).toBeVisible();
  const buttons = await ann.locator('[data-control^="forum-post-"]').all();
  for (const button of buttons) await button.click();
  const posts = await ann.evaluate(() => globalThis.copied);
  expect(posts).toHaveLength(buttons.length);
  for (const post of posts) expect(post.length).toBeLessThanOrEqual(1000);
  expect(posts.join(" ").match(/Oar\s+\d+\s+is\s+dry/g)).toHaveLength(120);
});
