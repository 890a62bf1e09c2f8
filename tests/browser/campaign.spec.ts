import { axeFaults } from "./support/axe.ts";
import { control } from "./support/edges-scene.ts";
import { castOf, hostGame, panelOf } from "./support/controls.ts";
import { answerCall, gather, pickCharacter } from "./support/evening.ts";
import { dropData, expect, inBothGenerations, test } from "./support/fixtures.ts";
import { Phone } from "./support/phone.ts";
import { composerOf, move, storyOf, write } from "./support/story.ts";

const viewport = { width: 1280, height: 720 };

for (const game of ["heroes", "pool", "afterPie"]) {
  test(`${game}: the newest post stays in view beside the GM's screen while three players roll at once`, async ({
    table,
  }, info) => {
    const options = { viewport, lang: "ru" } as const;
    const [host, ann, bob] = await gather(table, game, options);
    const cat = await table.join("Cat", options);
    await pickCharacter(cat);
    const players = [ann, bob, cat];
    for (const key of ["prep-scene-", "prep-meet-"]) await move(host, control(castOf(host), key));
    await write(ann, "Я ползу по льду и толкаю верёвку перед собой.", "post");
    await control(composerOf(host), "mode-call").click();
    for (const who of await composerOf(host).locator('[data-control^="call-who-"]').all()) await who.click();
    await control(composerOf(host), "call-what").fill("Добраться до берега");
    await move(host, control(composerOf(host), "call-send"));
    // Low dice, so that each roll asks the GM for its price.
    for (const page of players) await table.queueDice(page, Array(8).fill(1));
    await Promise.all(players.map((page) => answerCall(game, page)));

    const rolls = storyOf(host).locator(".grani-speech", { has: host.locator(".grani-die") });
    await expect(rolls).toHaveCount(3);
    await expect(storyOf(host).locator("[data-post]").last()).toBeInViewport({ ratio: 0.9 });
    await expect(control(castOf(host), "side-screen")).toHaveAttribute("aria-pressed", "true");
    await expect(control(composerOf(host), "post")).toBeInViewport({ ratio: 1 });
    const asks = await composerOf(host).locator('[data-control^="ask-"]').all();
    expect(asks).toHaveLength(3);
    for (const ask of asks) await expect(ask).toBeInViewport({ ratio: 0.5 });
    expect(await axeFaults(host)).toEqual([]);
    await panelOf(host).screenshot({ path: info.outputPath("screen.png") });
  });
}

test("on a phone a GM plays from the screen, reads a person's page and edits a scene", async ({ table }) => {
  await table.leave((await gather(table, "heroes", { lang: "ru" }))[0]);
  const host = await Phone.join(table, "Host", { lang: "ru" });
  for (const key of ["tab-cast", "prep-scene-"]) await host.tap(key);
  await expect(storyOf(host.page)).toBeVisible();
  for (const key of ["tab-cast", "prep-meet-", "prep-speak-"]) await host.tap(key);
  await host.on("write");
  await host.type("scene-narration", "Заходите обсохнуть.");
  await host.send("post");
  await expect(storyOf(host.page).locator(".grani-speech").last()).toContainText("Староста Мирон");

  for (const key of ["tab-scenes", "page-people", "known-"]) await host.tap(key);
  await expect(host.control("known-secret")).toHaveValue(/шлюзовую книгу/);
  await host.check();
  for (const key of ["tab-scenes", "page-preparation", "prep-edit"]) await host.tap(key);
  await host.tap(storyOf(host.page).locator('details[data-control="scenes-seventh"] > summary'));
  await host.tap("down-scenes-seventh");
  await expect(storyOf(host.page).locator('details[data-control^="scenes-"]').first()).toContainText(
    "Никого не забыли",
  );
  await host.check();
});

inBothGenerations((generation) => {
  test("a scene, a picture and an actor that are dropped join the GM's screen", async ({ table }) => {
    const host = await hostGame(table, "heroes");
    const background = { src: "systems/grani/art/background.webp" };
    const [scene, bare, actor] = await host.evaluate(
      async (map) => {
        const made = [
          await Scene.create({ name: "The pass", ...map }),
          await Scene.create({ name: "Nowhere" }),
          await Actor.create({ name: "The tollman", type: "character" }),
        ];
        return made.map(({ documentName, uuid }) => ({ type: documentName, uuid }));
      },
      generation === 14 ? { levels: [{ background }] } : { background },
    );
    const items = castOf(host).locator(".grani-prepared");
    const tile = { type: "Tile", texture: { src: `${background.src}?again` }, tileSize: 100 };
    for (const [count, data] of [scene, tile, actor].entries()) {
      await dropData(storyOf(host), data);
      await expect(items).toHaveCount(count + 1);
    }
    await dropData(storyOf(host), bare);
    await expect.poll(() => table.notifications(host)).toContainEqual(expect.stringContaining("nothing to show"));

    const dataTransfer = await host.evaluateHandle(async (src) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([await (await fetch(src)).blob()], "map.webp", { type: "image/webp" }));
      return transfer;
    }, background.src);
    await storyOf(host).dispatchEvent("drop", { dataTransfer });
    await expect(items.last().locator("img")).toHaveAttribute("src", /grani-pictures\/\w+\.webp$/);

    await move(host, control(items.filter({ hasText: "The tollman" }), "prep-meet-"));
    await move(host, control(items.filter({ hasText: "The pass" }), "prep-show-"));
    await expect(storyOf(host)).toContainText("The tollman");
    await expect(storyOf(host).getByAltText("The pass")).toHaveAttribute("src", background.src);
  });
});

test("a journal page that is dropped becomes a handout without its secrets, and scenes are put in order by dragging and by keyboard", async ({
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
  await control(storyOf(host), "down-scenes-beacon").focus();
  for (const place of [1, 2]) {
    await host.keyboard.press("Enter");
    await expect(storyOf(host).locator('details[data-control^="scenes-"]').nth(place)).toContainText(
      "Tea at the beacon",
    );
  }
  expect(await axeFaults(host)).toEqual([]);
  await panelOf(host).screenshot({ path: info.outputPath("editor.png") });
});
