import type { Page } from "@playwright/test";
import { castOf, panelOf } from "./support/controls.ts";
import { control } from "./support/edges-scene.ts";
import { cards, expect, inBothGenerations, test, type Table } from "./support/fixtures.ts";
import { openLatest, savedWorld, shownIn } from "./support/format-2.ts";
import { bookOf, composerOf, move, playAnyMove, storyOf, write } from "./support/story.ts";

// These stand for the worlds that people already have: when a test here fails, mend the system, and never save them again.

/** Without marks and punctuation, which a later version may set otherwise. */
const wordsOf = (text: string) => text.match(/[\p{L}\d]+/gu)!.join(" ");

const numbersOf = (page: Page, actor: string) =>
  page.evaluate((name) => {
    const found = game.actors.getName(name);
    return found.getRollData()[found.system.ruleset];
  }, actor);

/** Seats these users, and checks their posts and every character against what 0.2.0 showed. */
async function openWhole(table: Table, name: string, seats: string[]): Promise<Page[]> {
  await table.restart({ world: savedWorld(name) });
  const shown = shownIn(name);
  const pages = await Promise.all(seats.map((seat) => table.join(seat)));
  for (const [place, page] of pages.entries()) {
    await openLatest(page);
    const posts = shown.seats[seats[place]].posts.map(wordsOf);
    expect(wordsOf(await bookOf(page, "markdown"))).toMatch(new RegExp(posts.join(".*")));
    expect(await table.notifications(page)).toEqual([]);
  }
  for (const { name: actor, numbers, items } of Object.values(shown.sheets)) {
    expect(await numbersOf(pages[0], actor), actor).toMatchObject(numbers);
    expect(await pages[0].evaluate((own) => game.actors.getName(own).items.map((item) => item.name), actor)).toEqual(
      items,
    );
  }
  return pages;
}

async function answerRequest(host: Page, player: Page, goal: string): Promise<void> {
  await control(storyOf(host), "call-for-").click();
  await move(host, control(composerOf(host), "call-send"));
  await expect(composerOf(player)).toContainText(goal);
}

async function expectPreparation(host: Page, ...edits: string[]): Promise<void> {
  await control(panelOf(host), "page-preparation").click();
  for (const words of edits) await expect(storyOf(host)).toContainText(words);
}

const EVERYONE = ["Host", "Ann", "Bob", "Cat"];

inBothGenerations(() => {
  test("Codex of Heroes: a price, a call, a request, a hidden check and a session's questions", async ({ table }) => {
    const [host, ann, bob, cat] = await openWhole(table, "heroes", EVERYONE);
    await control(composerOf(host), "price").fill("Wrenched shoulder");
    await write(host, "The wheel gives a quarter turn, and so does your shoulder.", "post");
    await expect(castOf(ann)).toContainText(/Brannoch.*Wrenched shoulder/s);

    await expect(storyOf(ann)).toContainText("1 of 4 filled");
    await table.queueDice(bob, [1, 2]);
    await move(bob, control(composerOf(bob), "answer-will"));
    await expect(storyOf(ann)).toContainText("2 of 4 filled");

    await control(storyOf(bob), "yes-").check();
    await move(bob, control(storyOf(bob), "answer-"));
    await expect.poll(() => numbersOf(ann, "Sister Oda")).toMatchObject({ milestones: 1 });

    await answerRequest(host, cat, "Lift the sluice book");
    await expect(storyOf(ann)).not.toContainText("Cunning +2 = 7");
    await move(host, control(cards(host), "reveal"));
    await expect(storyOf(ann)).toContainText("Cunning +2 = 7");
    await expectPreparation(host, "Crake is the reeve", "The thaw comes early");
  });

  test("Blackbird Pie: a helped roll, a call, a request and a hidden roll", async ({ table }) => {
    const [host, ann, bob, cat] = await openWhole(table, "pool", EVERYONE);
    await table.queueDice(ann, [1, 1]);
    await move(ann, control(storyOf(ann), "roll"));
    await expect(storyOf(cat)).toContainText(/Steer through the heart of it · No/);
    await table.queueDice(bob, [1]);
    await move(bob, control(composerOf(bob), "answer-roll"));
    await expect(storyOf(cat)).toContainText(/break the ice · No/);

    await control(castOf(host), "settle-").click();
    await expect.poll(() => numbersOf(cat, "Pip")).toMatchObject({ dice: 8 });
    await answerRequest(host, cat, "Cut the boat loose");
    await expectPreparation(host, "Oriel gets airsick", "A forced landing");
  });

  test("Blackbird Pie: the next session begins with the last one's recap", async ({ table }) => {
    const [host, ann] = await openWhole(table, "pool-between-sessions", ["Host", "Ann"]);
    await expect(control(composerOf(host), "recap")).toHaveValue(/the padlock still on the rail/);
    await move(host, control(composerOf(host), "begin-evening"));
    await expect(panelOf(ann)).toContainText("Session 2");
    await expect(panelOf(ann)).not.toContainText("Session 3");
  });

  test("After P.I.E: a chapter, a call, a request and a hidden check", async ({ table }) => {
    const [host, ann, bob, cat] = await openWhole(table, "after-pie", EVERYONE);
    await control(composerOf(ann), "chapter-line").fill("At eight I went into the pond.");
    await move(ann, control(composerOf(ann), "leave-chapter"));
    await expect.poll(() => numbersOf(bob, "Hob")).toMatchObject({ age: 10, strength: 16 });

    await control(composerOf(bob), "answer-action").fill("Fibbing");
    await table.queueDice(bob, [15]);
    await move(bob, control(composerOf(bob), "answer-intellect"));
    await expect(control(composerOf(bob), "chapter-line")).toBeVisible();

    await answerRequest(host, cat, "Draw Dunstan off");
    await expect(storyOf(ann)).not.toContainText("Eavesdropping");
    await move(host, control(cards(host), "reveal"));
    await expect(storyOf(ann)).toContainText("Eavesdropping");
    await expectPreparation(host, "hopes to come too late", "Twelve: the fair");
  });

  test("Edges of Events: the last page of a finished game", async ({ table }) => {
    const [ann, bob] = await openWhole(table, "edges-game-over", ["Ann", "Bob"]);
    await write(bob, "The toll was never collected again.", "ending-post");
    expect(await bookOf(ann)).toMatch(/she does not mind.*never collected again/s);
  });

  test("Edges of Events: a face-off at its stakes, and an epilogue from the scene before", async ({ table }) => {
    const [ann, bob] = await openWhole(table, "edges", ["Ann", "Bob"]);
    await expect(async () => {
      while (await playAnyMove(table, bob, true));
      while (await playAnyMove(table, ann, false));
      expect(await bookOf(ann)).toContain("The day goes to Notary Finch");
    }).toPass({ intervals: [50], timeout: 60_000 });

    await control(composerOf(bob), "ask-exit-").click();
    await write(bob, "Boris keeps geese now, and charges them nothing.", "exit-post");
    expect(await bookOf(ann)).toMatch(/keeps geese now.*The toll box/s);
  });
});
