import { control } from "./support/edges-scene.ts";
import { castOf, panelOf } from "./support/controls.ts";
import { gather, pickCharacter } from "./support/evening.ts";
import { dropData, expect, test } from "./support/fixtures.ts";
import { axeFaults, move, storyOf, write } from "./support/story.ts";

const viewport = { width: 1280, height: 720 };

test("the newest post stays in view beside the GM's screen while three players roll at once", async ({
  table,
}, info) => {
  const [host, ann, bob] = await gather(table, "heroes", { viewport });
  const cat = await table.join("Cat", { viewport });
  await pickCharacter(cat);
  for (const key of ["prep-scene-", "prep-meet-", "prep-piece-"]) await move(host, control(castOf(host), key));
  await write(ann, "I leave the shield with Maddock and go out on my belly, pushing the rope ahead.", "post");
  await Promise.all([ann, bob, cat].map((page) => move(page, control(storyOf(page), "check-will-"))));
  const rolls = storyOf(host).locator(".grani-speech", { has: host.locator(".grani-die") });
  await expect(rolls).toHaveCount(3);
  await expect(storyOf(host).locator("[data-post]").last()).toBeInViewport({ ratio: 0.9 });
  await expect(castOf(host).locator(".grani-clock")).toBeVisible();
  expect(await axeFaults(host)).toEqual([]);
  await panelOf(host).screenshot({ path: info.outputPath("screen.png") });

  await control(storyOf(host), "to-known-").click();
  await expect(control(storyOf(host), "known-secret")).toHaveValue(/sluice book/);
  expect(await axeFaults(host)).toEqual([]);
  await panelOf(host).screenshot({ path: info.outputPath("page.png") });
});

test("a journal page that is dropped becomes a handout without its secrets, and scenes are dragged into order", async ({
  table,
}, info) => {
  const [host, ann] = await gather(table, "pool");
  await move(host, control(castOf(host), "prep-scene-"));
  const uuid = await host.evaluate(async () => {
    const content = '<p>Fly <em>north</em>.</p><section class="secret" id="s"><p>It is a trap.</p></section>';
    const entry = await JournalEntry.create({
      name: "Letters",
      pages: [{ name: "A telegram", type: "text", text: { content } }],
    });
    return entry.pages.contents[0].uuid;
  });
  await dropData(storyOf(host), { type: "JournalEntryPage", uuid });
  await move(host, control(castOf(host).locator(".grani-prepared", { hasText: "A telegram" }), "prep-show-"));
  await expect(storyOf(ann).locator("[data-post]").last().locator(".grani-prose")).toHaveText("Fly north.");

  await control(panelOf(host), "page-preparation").click();
  await control(storyOf(host), "prep-edit").click();
  await control(storyOf(host), "up-scenes-beacon").dragTo(control(storyOf(host), "scenes-mast").locator("> summary"));
  await expect(storyOf(host).locator('details[data-control^="scenes-"]').first()).toHaveAttribute(
    "data-control",
    "scenes-beacon",
  );
  expect(await axeFaults(host)).toEqual([]);
  await panelOf(host).screenshot({ path: info.outputPath("editor.png") });
});
