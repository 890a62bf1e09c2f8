import { castOf } from "./support/controls.ts";
import { control } from "./support/edges-scene.ts";
import { gather } from "./support/evening.ts";
import { expect, lastCard, openSheet, test } from "./support/fixtures.ts";
import { bookOf, composerOf, move, storyOf, write } from "./support/story.ts";

/** What an evening holds beside its prepared scenes. */

const ownId = (page) => page.evaluate(() => game.user.character.id);
const ownSheet = async (page) => openSheet(page, await ownId(page));

for (const [id, answer] of Object.entries({ pool: "answer-roll", heroes: "answer-", afterPie: "answer-strength" })) {
  test(`${id}: a player tries something, and the GM calls a roll for it in their own words`, async ({ table }) => {
    const [host, ann, bob] = await gather(table, id);
    await move(host, control(storyOf(host), "prep-scene-"));
    await move(host, control(storyOf(host), "prep-meet-"));
    await control(composerOf(host), "voice").selectOption({ index: 1 });
    const person = await control(composerOf(host), "voice").locator("option:checked").innerText();
    await write(host, "Not that way, surely.", "post");
    await expect(storyOf(bob).locator(".grani-speech").last()).toContainText(person);

    await control(composerOf(ann), "mode-attempt").click();
    await control(composerOf(ann), "attempt-goal").fill("Reach the far bank");
    await write(ann, "I step onto the weir.", "attempt-send");
    await control(storyOf(host), "call-for-").click();
    await expect(control(composerOf(host), "call-what")).toHaveValue("Reach the far bank");
    await control(composerOf(host), "call-price").fill("A soaking");
    await move(host, control(composerOf(host), "call-send"));
    await expect(composerOf(ann)).toContainText(/Reach the far bank.*At stake: A soaking/s);
    await expect(storyOf(bob)).not.toContainText("Waiting for the GM's call");
    await move(ann, control(composerOf(ann), answer));
    await expect(storyOf(bob).locator(".grani-speech:has(.grani-die)")).toContainText("Reach the far bank");
  });
}

test("Blackbird Pie: a bad choice is refused, another is taken for a die, and a character retires", async ({
  table,
}) => {
  const [host, ann, bob] = await gather(table, "pool");
  await move(host, control(storyOf(host), "prep-scene-"));
  const pool = () => ann.evaluate(() => game.user.character.getRollData().pool.dice);
  const before = await pool();
  for (const [choice, answer] of [
    ["Read the sealed letter", "decline-"],
    ["Insult the captain", "accept-"],
  ]) {
    await control(castOf(bob), `offer-${await ownId(ann)}`).click();
    await control(bob, "choice").fill(choice);
    await move(bob, control(bob, "confirm"));
    await expect(storyOf(ann)).toContainText(choice);
    await move(ann, control(storyOf(ann), answer));
    await expect(control(storyOf(ann), "accept-")).toBeHidden();
  }
  await expect.poll(pool).toBe(before + 1);

  await control(await ownSheet(ann), "retire").click();
  await control(ann, "farewell").fill("She keeps bees now.");
  await move(ann, control(ann, "confirm"));
  await expect(storyOf(bob)).toContainText("She keeps bees now.");
  expect(await bookOf(bob)).toContain("She keeps bees now.");
});

test("Blackbird Pie: a player rolls for their own attempt while the GM is away", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "pool");
  await move(host, control(storyOf(host), "prep-scene-"));
  await table.leave(host);
  await control(composerOf(ann), "mode-attempt").click();
  await control(composerOf(ann), "attempt-goal").fill("Open the mailbag");
  await write(ann, "I try the lock.", "attempt-send");
  await control(storyOf(ann), "own-roll").click();
  await move(ann, control(ann, "declare"));
  await move(ann, control(storyOf(ann), "set-terms"));
  await move(ann, control(storyOf(ann), "roll"));
  await expect(storyOf(bob).locator(".grani-speech:has(.grani-die)")).toContainText("Open the mailbag");
});

test("Codex of Heroes: a price stays on the hero, and a milestone has its sentence and can be corrected", async ({
  table,
}) => {
  const [host, ann, bob] = await gather(table, "heroes");
  await move(host, control(storyOf(host), "prep-scene-"));
  await table.queueDice(ann, [1, 1]);
  const sheet = await ownSheet(ann);
  await control(sheet, "check-body").click();
  await control(composerOf(host), "price-0").click();
  const price = await control(composerOf(host), "price").inputValue();
  await write(host, "The rope burns through your gloves.", "post");
  await expect(sheet).toContainText(price);
  await expect(castOf(bob)).toContainText(price);

  await move(host, control(composerOf(host), "end-evening"));
  await move(bob, control(storyOf(bob), "answer-"));
  await control(storyOf(bob), "amend-").locator("summary").click();
  await control(storyOf(bob), "yes-").check();
  await control(storyOf(bob), "why-").fill("Went back for the ferryman.");
  await move(bob, control(storyOf(bob), "answer-"));
  await expect(storyOf(host)).toContainText("Went back for the ferryman.");
  await expect.poll(() => bob.evaluate(() => game.user.character.getRollData().heroes.milestones)).toBe(1);
});

test("After P.I.E: a check names a stat, an action is offered again, and a nameless critical is named", async ({
  table,
}) => {
  const [host, ann, bob] = await gather(table, "afterPie");
  await move(host, control(storyOf(host), "prep-scene-"));
  await host.evaluate((id) => game.actors.get(id).update({ "system.afterPie.strength": 16 }), await ownId(ann));
  const sheet = await ownSheet(ann);
  await control(sheet, "action").fill("Lifting the gate");
  await control(sheet, "action").press("Enter");
  await expect(control(sheet, "action")).not.toBeFocused();
  await control(sheet, "check-stat").selectOption("strength");
  await table.queueDice(ann, [10]);
  await control(sheet, "roll").click();
  await expect(lastCard(bob)).toContainText(/Lifting the gate.*= 12.*Strength \+2/s);

  await control(storyOf(host), "award-").click();
  await control(host, "reason").fill("For the gate");
  await control(host, "confirm").click();
  await expect(storyOf(bob)).toContainText("For the gate");

  await control(sheet, "action").fill("");
  await table.queueDice(ann, [20]);
  await control(sheet, "roll").click();
  await control(lastCard(ann), "name-action").click();
  await ann.locator(".application input:focus").fill("Whistling");
  await control(ann, "confirm").click();
  await expect(sheet).toContainText("Whistling");
  await control(sheet, "action").fill("Whistling");
  await control(sheet, "action").blur();
  await expect(control(sheet, "intellectual")).toBeVisible();
  await sheet.locator('[data-control^="recent-"]', { hasText: "Lifting the gate" }).click();
  await expect(control(sheet, "action")).toHaveValue("Lifting the gate");
  await expect(lastCard(bob)).toContainText("Whistling");
});

test("After P.I.E: the GM calls for a stranger's reaction", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "afterPie");
  await control(composerOf(host), "mode-call").click();
  await control(composerOf(host), `call-who-${await ownId(ann)}`).click();
  await control(composerOf(host), "call-what").fill("Ask the carter for a ride");
  await control(composerOf(host), "call-kind").selectOption({ label: "Reaction" });
  await move(host, control(composerOf(host), "call-send"));
  await table.queueDice(ann, [6]);
  await move(ann, control(composerOf(ann), "answer-plain"));
  await expect(storyOf(bob)).toContainText("Wary");
});
