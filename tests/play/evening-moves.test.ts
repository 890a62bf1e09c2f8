import { expect, test } from "../world/table.ts";
import { callFor, gather, post, endSession } from "./support/evening.ts";

const ANSWERS = { pool: "answer-roll", heroes: "answer-", afterPie: "answer-strength" };

for (const [game, answer] of Object.entries(ANSWERS)) {
  test(`${game}: a player tries something, and the GM calls a roll for it in their own words`, async ({ table }) => {
    const [host, ann, bob] = await gather(table, game);
    await host.cast.press("prep-scene-");
    await host.cast.press("prep-meet-");
    const person = host.composer.field("voice").options[1];
    host.composer.type("voice", person.value);
    await post(host, "Not that way, surely.");
    expect(bob.story.text).toMatch(new RegExp(`${person.label}[^.]*Not that way`));

    await ann.composer.press("mode-attempt");
    ann.composer.type("attempt-goal", "Reach the far bank");
    await post(ann, "I step onto the weir.", "attempt-send");
    await host.story.press("call-for-");
    expect(host.composer.field("call-what").value).toBe("Reach the far bank");
    host.composer.type("call-price", "A soaking");
    await host.composer.press("call-send");
    expect(ann.composer.text).toMatch(/Reach the far bank.*At stake: A soaking/);
    expect(bob.story.text).not.toMatch(/Waiting for the GM.s call/);
    await ann.composer.press(answer);
    expect(rollsIn(bob)).toEqual([expect.stringContaining("Reach the far bank")]);
  });
}

/** The posts of the story that show dice. */
const rollsIn = (tab) => tab.story.html.split(/<article|<li/).filter((html) => html.includes("grani-die"));

test("a call waits for an absent player, can be withdrawn, and counts once from two tabs", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "pool");
  await host.cast.press("prep-scene-");
  await callFor(host, bob);
  expect(bob.composer.has("answer-roll")).toBe(true);
  await host.story.press("withdraw-");
  expect(bob.composer.has("post")).toBe(true);

  ann.close();
  await callFor(host, ann);
  host.close();
  const tabs = [await table.join("Ann"), await table.join("Ann")];
  table.latency = 300;
  for (const tab of tabs) tab.composer.click("answer-roll");
  await table.settle();
  expect(bob.card().text).toContain("hit");
  for (const tab of tabs) expect(tab.composer.has("post")).toBe(true);
  expect(rollsIn(bob)).toHaveLength(1);
});

test("a GM writes preparation of their own, and plays it", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  await host.panel.press("page-preparation");
  await host.story.press("prep-new");
  await host.story.press(host.story.keys().find((key) => /add.*scene|scene.*add/.test(key)));
  await host.story.fill(
    host.story.keys().findLast((key) => key.endsWith("title")),
    "The toll bridge",
  );
  await host.story.press("prep-edit");
  expect(ann.panel.text + ann.chat.text).not.toContain("The toll bridge");
  await host.cast.press("prep-scene-");
  expect(ann.story.text).toContain("The toll bridge");
});

test("Blackbird Pie: a helped roll takes four clicks in all", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "pool");
  await host.cast.press("prep-scene-");
  await callFor(host, ann);
  await ann.composer.press("ask-help");
  await bob.story.press("lend-");
  expect(ann.story.text).toContain("Osip");
  await ann.story.press("roll");
  expect(host.card().text).toContain("Help: Osip");
});

test("Blackbird Pie: a bad choice is refused, another is taken for a die, and a character retires", async ({
  table,
}) => {
  const [host, ann, bob] = await gather(table, "pool");
  await host.cast.press("prep-scene-");
  const pool = () => ann.src["games/pool/index"].default.rollData(ann.character).dice;
  const before = pool();
  for (const [choice, answer] of Object.entries({
    "Read the sealed letter": "decline-",
    "Insult the captain": "accept-",
  })) {
    await bob.cast.press(`offer-${ann.character.id}`);
    bob.dialog.type("choice", choice);
    await bob.dialog.press("confirm");
    expect(ann.story.text).toContain(choice);
    await ann.story.press(answer);
    expect(ann.story.has("accept-")).toBe(false);
  }
  expect(pool()).toBe(before + 1);

  await ann.sheet(ann.character).press("retire");
  ann.dialog.type("farewell", "She keeps bees now.");
  await ann.dialog.press("confirm");
  expect(bob.story.text).toContain("She keeps bees now.");
  expect(await bob.book()).toContain("She keeps bees now.");
});

test("Blackbird Pie: a player rolls for their own attempt while the GM is away", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "pool");
  await host.cast.press("prep-scene-");
  host.close();
  await ann.composer.press("mode-attempt");
  ann.composer.type("attempt-goal", "Open the mailbag");
  await post(ann, "I try the lock.", "attempt-send");
  await ann.story.press("own-roll");
  await ann.dialog.press("declare");
  await ann.story.press("set-terms");
  await ann.story.press("roll");
  expect(rollsIn(bob)).toEqual([expect.stringContaining("Open the mailbag")]);
});

test("Codex of Heroes: a price stays on the hero, and a milestone has its sentence and can be corrected", async ({
  table,
}) => {
  const [host, ann, bob] = await gather(table, "heroes");
  await host.cast.press("prep-scene-");
  ann.queueDice([1, 1]);
  const sheet = ann.sheet(ann.character);
  await sheet.press("check-body");
  await host.composer.press("price-0");
  const price = host.composer.field("price").value;
  await post(host, "The rope burns through your gloves.");
  expect(sheet.text).toContain(price);
  expect(bob.cast.text).toContain(price);

  await endSession(host);
  await bob.composer.press("answer-");
  bob.story.type("yes-", true);
  bob.story.type("why-", "Went back for the ferryman.");
  await bob.story.press("answer-");
  expect(host.story.text).toContain("Went back for the ferryman.");
  expect(bob.src["games/heroes/index"].default.rollData(bob.character).milestones).toBe(1);
});
