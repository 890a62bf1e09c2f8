import type { Page } from "@playwright/test";
import { readAdventures } from "../../tools/packs/adventures.ts";
import { castOf, panelOf } from "./support/controls.ts";
import { control } from "./support/edges-scene.ts";
import { callsFor, closeScene, dropAdventure, gather } from "./support/evening.ts";
import { expect, lastCard, openSheet, openTab, setRollMode, test } from "./support/fixtures.ts";
import { axeFaults, bookOf, composerOf, move, storyOf, write } from "./support/story.ts";

/** How a player answers the GM's call. None takes more than two clicks. */
const ANSWERS: Record<string, (page: Page) => Promise<void>> = {
  pool: (page) => move(page, control(composerOf(page), "answer-roll")),
  heroes: (page) => move(page, control(composerOf(page), "answer-")),
  async afterPie(page) {
    await control(composerOf(page), "answer-action").fill("Swimming");
    await move(page, composerOf(page).locator(".grani-chip").first());
  },
};

async function growUp(page: Page, age: number): Promise<void> {
  await control(storyOf(page), "chapter-line").fill(`At ${age} I went into the pond.`);
  await move(page, control(storyOf(page), "leave-chapter"));
  await control(storyOf(page), "build-").click();
  await expect(control(storyOf(page), "build-")).toBeHidden();
}

for (const { game: id, title, scenes, people, notes } of readAdventures("en")) {
  test(`${title}: from an empty world through the adventure to the next recap`, async ({ table }) => {
    const [host, ann, bob] = await gather(table, id);
    await expect(storyOf(ann)).toContainText(title);
    const played = scenes.slice(0, 5);
    for (const [place, scene] of played.entries()) {
      await expect(bob.locator("body")).not.toContainText(scene.title);
      await move(host, control(storyOf(host), "prep-scene-"));
      await expect(storyOf(bob)).toContainText(scene.text);
      await write(ann, `Ann's words in scene ${place + 1}.`, "post");
      if (place === 0) await move(host, control(storyOf(host), "prep-meet-"));
      if (scene.calls.length > 0) {
        await move(host, (await callsFor(host, ann)).first());
        await expect(control(ann, "open-panel")).toContainText("roll");
        await ANSWERS[id](ann);
        if (scene.calls[0].terms.kind === "chapter") await growUp(ann, [8, 10, 14, 16][place]);
      } else {
        await move(host, control(storyOf(host), "prep-piece-"));
        await move(ann, control(storyOf(ann), "check-will-"));
        await control(storyOf(host), "goal-").click();
        await move(host, control(host, "confirm"));
      }
      await expect(storyOf(bob).locator(".grani-die").first()).toBeVisible();
      if (place === 0) expect([...(await axeFaults(host)), ...(await axeFaults(ann))]).toEqual([]);
      await closeScene(host, `Answer ${place + 1}`);
    }
    await expect(castOf(bob)).toContainText(people.find(({ key }) => scenes[0].people.includes(key)).name);

    await move(host, control(composerOf(host), "end-evening"));
    await expect(control(composerOf(host), "recap")).toHaveValue(/Answer 1[^]*Answer 5/);
    await move(host, control(composerOf(host), "begin-evening"));
    await expect(panelOf(bob)).toContainText("Session 2");

    const actors = table.world.actors.length;
    await dropAdventure(host, id);
    await expect.poll(async () => (await table.notifications(host)).length).toBe(2);
    expect(table.world.actors).toHaveLength(actors);

    const book = (await bookOf(bob, "markdown")).replaceAll("\\", "");
    const places = played.flatMap((scene, place) => [
      book.indexOf(scene.text.slice(0, 30)),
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
      expect(seen).not.toContain(secret);
  });
}

test("a call waits for an absent player, can be withdrawn, and counts once from two tabs @quick", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "pool");
  await move(host, control(storyOf(host), "prep-scene-"));
  await move(host, (await callsFor(host, bob)).first());
  await expect(control(composerOf(bob), "answer-roll")).toBeVisible();
  await move(host, control(storyOf(host), "withdraw-"));
  await expect(control(composerOf(bob), "post")).toBeVisible();

  const calls = await callsFor(host, ann);
  await table.leave(ann);
  await move(host, calls.first());
  await table.leave(host);
  const tabs = [await table.join("Ann"), await table.join("Ann")];
  const buttons = await Promise.all(tabs.map((tab) => control(composerOf(tab), "answer-roll").elementHandle()));
  table.setLatency(300);
  await Promise.all(buttons.map((button) => button.dispatchEvent("click")));
  await expect(lastCard(bob)).toContainText("hit");
  for (const tab of tabs) await expect(control(composerOf(tab), "post")).toBeVisible();
  await expect(storyOf(bob).locator(".grani-speech:has(.grani-die)")).toHaveCount(1);
});

test("a helped roll takes four clicks in all", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "pool");
  await move(host, control(storyOf(host), "prep-scene-"));
  await move(host, (await callsFor(host, ann)).first());
  await move(ann, control(composerOf(ann), "ask-help"));
  await move(bob, control(storyOf(bob), "lend-"));
  await expect(storyOf(ann)).toContainText("Osip");
  await move(ann, control(storyOf(ann), "roll"));
  await expect(lastCard(host)).toContainText("Help: Osip");
});

test("After P.I.E: a chapter teaches a skill and ages the child; a blow fells; a hidden roll waits to be revealed", async ({
  table,
}) => {
  const [host, ann, bob] = await gather(table, "afterPie");
  await move(host, control(storyOf(host), "prep-scene-"));
  await move(host, (await callsFor(host, ann)).first());
  await table.queueDice(ann, [15]);
  await ANSWERS.afterPie(ann);
  await growUp(ann, 8);
  const rolled = await ann.evaluate(() => game.user.character.getRollData().afterPie);
  expect(rolled).toMatchObject({ age: 10, strength: 16, endurance: 13, memory: 10 });
  await expect(castOf(bob)).toContainText("Swimming 0.0");

  await control(castOf(ann), "blows").click();
  await control(storyOf(ann), "blow-target").selectOption({ label: "Tansy" });
  await move(ann, control(storyOf(ann), "declare"));
  await table.queueDice(ann, [19]);
  await move(ann, control(storyOf(ann), "strike"));
  await expect(storyOf(bob)).toContainText("The blow fells Tansy");
  await control(storyOf(host), "force-").fill("1");
  await control(storyOf(host), "force-").blur();
  await expect(storyOf(bob)).toContainText("The blow does not fell Tansy");
  await move(host, control(storyOf(host), "finish-blows"));

  await setRollMode(ann, "gm");
  const sheet = await openSheet(ann, "Hob");
  await expect(sheet).toContainText("At 8 I went into the pond.");
  await control(sheet, "action").fill("Eavesdropping");
  await control(sheet, "roll").click();
  await expect(lastCard(host)).toContainText("Eavesdropping");
  expect(await bookOf(bob)).not.toContain("Eavesdropping");
  await move(host, control(lastCard(host), "reveal"));
  await move(host, control(storyOf(host), "judge-success-"));
  await expect(storyOf(bob)).toContainText("Eavesdropping · Success");
});

test("a GM writes preparation of their own, and plays it", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  await control(panelOf(host), "page-preparation").click();
  await control(storyOf(host), "prep-new").click();
  await storyOf(host).getByRole("button", { name: /scene/i }).click();
  await storyOf(host).locator("summary").last().click();
  await storyOf(host).getByLabel("Title").last().fill("The toll bridge");
  await control(storyOf(host), "prep-edit").click();
  await expect(ann.locator("body")).not.toContainText("The toll bridge");
  await move(host, control(storyOf(host), "prep-scene-"));
  await expect(storyOf(ann)).toContainText("The toll bridge");
});
