import type { Page } from "@playwright/test";
import { readAdventures } from "../../tools/packs/adventures.ts";
import { axeFaults } from "./support/axe.ts";
import { castOf, panelOf } from "./support/controls.ts";
import { control } from "./support/edges-scene.ts";
import { answerCall, callsFor, closeScene, dropAdventure, gather, ownLink } from "./support/evening.ts";
import { expect, openTab, test } from "./support/fixtures.ts";
import { bookOf, composerOf, move, storyOf, write } from "./support/story.ts";

/** As a post shows it. */
const typeset = (text: string) => text.replaceAll("'", "’");

async function growUp(page: Page, age: number): Promise<void> {
  await control(composerOf(page), "chapter-line").fill(`At ${age} I went into the pond.`);
  await move(page, control(composerOf(page), "leave-chapter"));
  await control(composerOf(page), "build-").click();
  await expect(control(composerOf(page), "build-")).toBeHidden();
}

for (const { game: id, title, scenes, people, notes } of readAdventures("en")) {
  test(`${title}: from an empty world through the adventure to the next recap`, async ({ table }) => {
    const [host, ann, bob] = await gather(table, id);
    await expect(storyOf(ann)).toContainText(title);
    const played = scenes.slice(0, 5);
    for (const [place, scene] of played.entries()) {
      await expect(bob.locator("body")).not.toContainText(scene.title);
      await move(host, control(castOf(host), "prep-scene-"));
      await expect(storyOf(bob)).toContainText(typeset(scene.text));
      await write(ann, `Ann's words in scene ${place + 1}.`, "post");
      if (place === 0) await move(host, control(castOf(host), "prep-meet-"));
      if (scene.calls.length > 0) {
        await move(host, (await callsFor(host, ann)).first());
        await expect(control(ann, "open-panel")).toContainText("roll");
        await answerCall(id, ann);
        if (scene.calls[0].terms.kind === "chapter") await growUp(ann, [8, 10, 14, 16][place]);
      } else {
        await move(host, control(castOf(host), "prep-piece-"));
        await move(ann, control(storyOf(ann), "check-will-"));
        await control(castOf(host), "goal-").click();
        await move(host, control(host, "confirm"));
      }
      await expect(storyOf(bob).locator(".grani-die").first()).toBeVisible();
      if (place === 0) expect([...(await axeFaults(host)), ...(await axeFaults(ann))]).toEqual([]);
      await closeScene(host, `Answer ${place + 1}`);
    }
    await expect(castOf(bob)).toContainText(people.find(({ key }) => scenes[0].people.includes(key)).name);

    await (await ownLink(host, "end-evening")).click();
    await move(host, control(host, "confirm"));
    await expect(control(composerOf(host), "recap")).toHaveValue(/Answer 1[^]*Answer 5/);
    await move(host, control(composerOf(host), "begin-evening"));
    await expect(panelOf(bob)).toContainText("Session 2");

    const actors = table.world.actors.length;
    await dropAdventure(host, id);
    await expect.poll(async () => (await table.notifications(host)).length).toBe(2);
    expect(table.world.actors).toHaveLength(actors);

    const book = (await bookOf(bob, "markdown")).replaceAll("\\", "");
    const places = played.flatMap((scene, place) => [
      book.indexOf(typeset(scene.text).slice(0, 30)),
      book.indexOf(`Ann’s words in scene ${place + 1}`),
    ]);
    expect(places).toEqual([...places].sort((a, b) => a - b).filter((at) => at >= 0));
    const secrets = [
      notes,
      scenes[5].text,
      ...scenes.map((scene) => scene.notes),
      ...people.map(({ secret }) => secret),
    ];
    const seen = [
      book,
      await (await openTab(bob, "journal")).innerText(),
      await (await openTab(bob, "compendium")).innerText(),
      await panelOf(bob).innerText(),
    ].join();
    for (const secret of [...secrets.map((text) => text.slice(0, 30)), "Adventures"])
      expect(typeset(seen)).not.toContain(typeset(secret));
  });
}
