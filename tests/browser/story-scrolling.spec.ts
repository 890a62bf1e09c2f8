import { control } from "./support/edges-scene.ts";
import { direct, readyTable } from "./support/edges-table.ts";
import { callsFor, gather } from "./support/evening.ts";
import { expect, test } from "./support/fixtures.ts";
import { composerOf, move, playAnyMove, storyOf, write } from "./support/story.ts";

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
  await move(host, control(storyOf(host), "prep-scene-"));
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
