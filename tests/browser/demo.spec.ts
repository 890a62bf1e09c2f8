import type { Page } from "@playwright/test";
import { paths } from "../../tools/paths.ts";
import { castOf, openPanel, panelOf } from "./support/controls.ts";
import { DEMO } from "./support/demo-story.ts";
import { control, fillIn } from "./support/edges-scene.ts";
import { actorId, closeWindow, direct, sketch } from "./support/edges-table.ts";
import { callsFor, dropAdventure, pickCharacter } from "./support/evening.ts";
import { clearChat, expect, inBothGenerations, openSheet, test, type Table } from "./support/fixtures.ts";
import { shooter } from "./support/pictures.ts";
import { composerOf, move, playAnyMove, storyOf, write } from "./support/story.ts";

const viewport = { width: 1600, height: 1000 };

const inAnyTypography = (text: string) => new RegExp(text.match(/\p{L}+/gu)!.join("\\P{L}+"), "u");

inBothGenerations(() => {
  test("the demo world opens on a newcomer's move, and the top bar leads to the middle of each other game", async ({
    table,
  }) => {
    for (const lang of ["en", "ru"] as const) {
      await table.loadWorld(paths.demoWorld(lang));
      const ann = await table.join("Ann", { lang });
      await expect(storyOf(ann)).toContainText(DEMO[lang].second.title);
      await write(ann, "…");
      for (const game of ["pool", "heroes", "afterPie"] as const) {
        await Promise.all([ann.waitForEvent("load"), ann.locator("#preview-bar select").nth(1).selectOption(game)]);
        await expect(await openPanel(ann)).toContainText(inAnyTypography(DEMO[lang][game][1]));
      }
    }
  });
});

async function playEdges(table: Table, [ann, bob, cat]: Page[], words: (typeof DEMO)["en"]): Promise<void> {
  for (const page of [ann, bob, cat]) {
    await openPanel(page);
    await move(page, control(composerOf(page), "join"));
    await move(page, control(composerOf(page), "ready-0"));
    await expect(control(composerOf(page), "make-character")).toBeHidden();
  }
  for (const [seat, page] of [ann, bob].entries()) {
    await control(storyOf(page), "answer-0").fill(words.answers[seat]);
    await move(page, control(storyOf(page), "answer-save-0"));
  }
  await direct(ann, words.first);
  for (const [seat, page] of [ann, bob].entries()) await write(page, words.firstPosts[seat]);
  await table.queueDice(ann, [2, 9, 4, 8]);
  await table.queueDice(bob, [5, 10, 7, 9]);
  for (const [seat, page] of [ann, bob].entries()) {
    await control(composerOf(page), "goal-").fill(words.firstGoals[seat]);
    await write(page, words.firstTurns[seat]);
  }
  for (const page of [ann, bob, ann, ann, bob, bob]) await move(page, control(composerOf(page), "scene-go"));
  await write(bob, words.defeat);
  await expect(control(composerOf(ann), "offer-tick-")).toBeVisible();
  await playAnyMove(table, ann, true);
  await control(storyOf(ann), "answer-text").fill(words.answer);
  await move(ann, control(storyOf(ann), "answer-post"));

  const first = await castOf(ann).locator(".grani-figure__name").first().innerText();
  await expect(control(composerOf(bob), `frame-cast-${await actorId(bob, first)}`)).toBeVisible();
  await direct(bob, { ...words.second, toggle: [first] });
  for (const [seat, page] of [bob, cat].entries()) await write(page, words.secondPosts[seat]);
  await fillIn(composerOf(ann));
}

test.describe("remake", () => {
  test.skip(!process.env.REMAKE, "Writes to the repository, so it runs only on request");

  for (const lang of ["en", "ru"] as const) {
    test(`the ${lang} world`, async ({ table }) => {
      const options = { lang, viewport, theme: "light" } as const;
      const shoot = shooter(lang);
      const host = await table.join("Host", options);
      await control(host, `setting-tsar-bear.${lang}`).click();
      await expect(control(host, `setting-tsar-bear.${lang}`)).toHaveAttribute("aria-pressed", "true");
      await control(host, "finish-setup").click();
      const pages = [
        await table.join("Ann", options),
        await table.join("Bob", options),
        await table.join("Cat", options),
      ];
      const [ann, bob] = pages;
      await playEdges(table, pages, DEMO[lang]);
      await shoot("story", panelOf(ann));
      const sheet = await openSheet(ann, await castOf(ann).locator(".grani-figure__name").first().innerText());
      await shoot("edges-sheet", sheet);
      await closeWindow(sheet);
      const creation = await sketch(ann, "character", { parameters: [6, 4, 3, 3] });
      await shoot("edges-creation", creation);
      await closeWindow(creation);

      const choose = (game: string) =>
        host.evaluate((id) => globalThis.game.settings.set("grani", "ruleset", id), game);
      for (const game of ["pool", "heroes", "afterPie"] as const) {
        await choose(game);
        await expect(control(storyOf(host), "shipped-adventure")).toBeVisible();
        await dropAdventure(host, game, lang);
        await pickCharacter(ann);
        await expect(composerOf(bob).locator('[data-control^="pick-"]')).toHaveCount(3);
        await pickCharacter(bob);
        await move(host, control(castOf(host), "prep-scene-"));
        await move(host, control(castOf(host), "prep-meet-"));
        for (const [seat, page] of [ann, bob].entries()) await write(page, DEMO[lang][game][seat], "post");
        await move(
          host,
          game === "heroes" ? control(castOf(host), "prep-piece-") : (await callsFor(host, ann)).first(),
        );
        await shoot(`evening-${game}`, panelOf(game === "heroes" ? host : ann));
      }
      await choose("edges");
      await expect
        .poll(() => table.world.actors.filter(({ system }) => system.edges?.claim === "blank").length)
        .toBeGreaterThan(20);
      await clearChat(host);
      table.saveWorld(paths.demoWorld(lang));
    });
  }
});
