import { expect, test } from "../../world/table.ts";
import { addHero, heroOf, seatMira, seatOsk, startClock } from "../support/heroes.ts";
import { endSession } from "../support/evening.ts";

test("a hero goes from a blank sheet through a conflict to an advance", async ({ table }) => {
  const host = await table.host("heroes");
  const ann = await table.join("Ann");
  expect(ann.panel.button("new-character").disabled).toContain("Create Actors");
  await host.panel.press(`new-character-${ann.id}`);
  await ann.panel.press("make-hero");
  const sheet = ann.sheet("New character");
  sheet.type("hero-name", "New character");
  expect(sheet.button("create-hero").disabled).toBe("Give the hero a name.");
  sheet.type("hero-name", "O'Hara & a<b");
  await sheet.press("give-cunning-2");
  expect(sheet.button("give-body-0").pressed).toBe(true);
  sheet.type("trait-first", "St. Ann");
  expect(sheet.button("create-hero").disabled).toBe("Write both traits.");
  sheet.type("trait-second", "«Ёж»");
  await sheet.press("create-hero");
  expect(host.card().text).toMatch(/A new hero: O.Hara & a<b. Body \+0, Will \+1, Cunning \+2. Traits: St. Ann; «Ёж»./);
  expect(sheet.text).toMatch(/Cunning \+2.*success\s42%.*42%.*setback\s17%/);

  ann.queueDice([1, 2, 3, 3, 6, 4]);
  await sheet.press("check-body");
  expect(host.card().text).toContain("Setback");
  await startClock(host, "Duel on the bridge", 6, "Hold until dawn");
  expect(sheet.button("against").label).toBe("Duel on the bridge · 0/6");
  await sheet.press("check-cunning");
  expect(host.card().text).toMatch(/3 3 \+ 2 = 8.*Success, with a complication/);
  expect(host.cast.text).toContain("1 of 6 filled");
  await ann.story.press("check-body");
  expect(host.card().text).toContain("= 10");
  expect(host.cast.text).toContain("1 of 6 filled");
  await host.cast.press("goal");
  await host.dialog.press("confirm");
  expect(ann.card().text).toContain("The heroes reach their goal");
  expect(ann.panel.html).not.toContain("grani-clock");

  expect(sheet.button("advance").disabled).toBe("It takes 3 milestones, and the hero has 0.");
  await endSession(host);
  expect(ann.attention).toContain("three questions");
  ann.closeStory();
  for (const question of ["learned", "chose", "helped"]) ann.card().type(`yes-${question}`, true);
  await ann.card().press("answer");
  expect(host.card().text).toContain("+3 milestones");
  expect(ann.attention).not.toContain("three questions");

  await ann.card().press("advance");
  expect(ann.dialog.button("buy-cunning").hint).toMatch(/success 42% → 58%/);
  await ann.dialog.press("buy-cunning");
  await ann.dialog.press("spend");
  expect(host.card().text).toContain("Cunning rises to +3");
  await ann.reload();
  expect(heroOf(ann, "O'Hara & a<b")).toMatchObject({ cunning: 3, milestones: 0 });
});

test("milestones buy a trait and a fourth facet, but no fifth and nothing past +3", async ({ table }) => {
  const { host, ann, sheet } = await seatMira(table, { cunning: 3, milestones: 10 });
  const buy = async (pick, name) => {
    await sheet.press("advance");
    await ann.dialog.press(`buy-${pick}`);
    if (name) ann.dialog.type("bought-name", name);
    await ann.dialog.press("spend");
    expect(ann.windows.size).toBe(0);
  };
  await buy("newTrait", "Owes the ferryman");
  expect(sheet.text).toContain("Owes the ferryman");
  await sheet.press("advance");
  for (const [pick, twin] of Object.entries({ newTrait: "owes the ferryman", newFacet: "Body" })) {
    await ann.dialog.press(`buy-${pick}`);
    ann.dialog.type("bought-name", twin);
    expect(ann.dialog.button("spend").disabled).toContain(`already has “${twin}”`);
  }
  await ann.dialog.press("cancel");
  await buy("newFacet", "Luck");
  expect(sheet.text).toContain("Luck +1");

  await sheet.press("advance");
  expect(ann.dialog.button("buy-newFacet").disabled).toContain("there is no fifth");
  expect(ann.dialog.button("buy-cunning").disabled).toContain("no higher than +3");
  await ann.dialog.press("cancel");
  await buy("fourth");
  expect(heroOf(ann, "Mira").milestones).toBe(1);

  ann.queueDice([4, 4]);
  await table.run(ann.api.roll(ann.actor("Mira"), "check", "fourth"));
  expect(host.card().text).toMatch(/Luck\s\+2.*= 10/);
  await table.run(ann.api.roll(ann.actor("Mira"), "check", "wits"));
  expect(ann.notices.at(-1)).toContain("Body, Will, Cunning, Luck");
});

test("the GM answers for an absent player and stops waiting for another", async ({ table }) => {
  const host = await table.host("heroes");
  const mira = await addHero(host, "Mira", "Ann");
  await addHero(host, "Osk", "Bob");
  await endSession(host);
  host.card().type(`yes-chose-${mira}`, true);
  await host.card().press(`answer-${mira}`);
  expect(host.messages).toHaveLength(3);
  await host.card().press("close-session");
  await host.dialog.press("confirm");
  expect(host.card().text).toContain("Osk did not answer");
  expect(heroOf(await table.join("Ann"), "Mira").milestones).toBe(1);
});

test("two answers at once both count, and milestones spent from two tabs are spent once", async ({ table }) => {
  const { host, ann } = await seatMira(table, { milestones: 2 });
  const bob = await seatOsk(host);
  await endSession(host);
  table.latency = 300;
  for (const tab of [ann, bob]) {
    tab.composer.type("yes-helped", true);
    tab.composer.click("answer");
  }
  await table.settle();
  expect(["Mira", "Osk"].map((name) => heroOf(host, name).milestones)).toEqual([3, 1]);

  const elsewhere = await table.join("Ann");
  for (const [tab, facet] of new Map([
    [ann, "body"],
    [elsewhere, "will"],
  ])) {
    await tab.sheet("Mira").press("advance");
    await tab.dialog.press(`buy-${facet}`);
  }
  table.latency = 1500;
  ann.dialog.click("spend");
  await elsewhere.dialog.press("spend");
  expect(ann.attention).toContain("a move came back");
  const { body, will, cunning, milestones } = heroOf(host, "Mira");
  expect([body + will, cunning, milestones]).toEqual([2, 2, 0]);
  expect(host.chat.text.match(/rises to/g)).toHaveLength(1);
});

test("with no GM connected, a clock fills, questions are answered and an advance is bought", async ({ table }) => {
  const { host, ann } = await seatMira(table, { milestones: 2 });
  const bob = await seatOsk(host);
  await endSession(host);
  await startClock(host, "Chase", 4);
  for (const message of host.messages) await table.run(host.world.chat.delete(message));
  host.close();

  ann.queueDice([2, 2]);
  await ann.panel.press("check-body");
  expect(bob.card().text).toContain("1 of 4 filled");
  ann.panel.type("yes-learned", true);
  await ann.panel.press("answer");
  await ann.panel.press("advance");
  ann.dialog.type("bought-name", "Quick");
  await ann.dialog.press("spend");
  expect(bob.card().text).toContain("New trait: Quick");
  expect(ann.world.actors.itemsOf(ann.actor("Mira"))).toHaveLength(1);
});

test("every copy of the questions shows the same ticks, and none is asked of a deleted hero", async ({ table }) => {
  const { host, ann } = await seatMira(table);
  await endSession(host);
  ann.closeStory();
  ann.card().type("yes-chose", true);
  await ann.openStory();
  expect(ann.composer.field("yes-chose").value).toBe(true);
  await table.run(host.world.actors.delete([host.actor("Mira").id]));
  expect(host.card().button("answer").disabled).toBe("This hero has been deleted.");
});

test("dismissing a dialog costs nothing, and a bad number is refused", async ({ table }) => {
  const { ann, sheet } = await seatMira(table, { milestones: 3 });
  await sheet.press("advance");
  await ann.dialog.press("buy-body");
  await ann.dialog.press("cancel");
  await sheet.press("mode");
  for (const [key, kept] of Object.entries({ will: 1, milestones: 3 })) {
    for (const typed of ["", "abc", "-1", "1,5", "999"]) {
      await sheet.fill(key, typed);
      expect(sheet.field(key).value).toBe(kept);
    }
  }
  await sheet.fill("body", 3);
  await sheet.press("mode");
  expect(sheet.text).toContain("Body +3");
  expect(ann.messages).toHaveLength(1);
  expect(ann.card().text).toContain("Body 0 → 3");
});

test("a bought trait stays deleted, another is added, and the fourth facet is renamed", async ({ table }) => {
  const { host, ann, sheet } = await seatMira(table, { milestones: 3, fourth: 1, fourthName: "Luck" });
  await sheet.press("advance");
  await ann.dialog.press("buy-newTrait");
  ann.dialog.type("bought-name", "Bold");
  await ann.dialog.press("spend");

  await sheet.press("mode");
  await sheet.press("delete-");
  await ann.dialog.press("confirm");
  await sheet.press("add-trait");
  ann.dialog.type("answer", "Wary");
  await ann.dialog.press("confirm");
  await sheet.fill("fourth-name", "Fate");
  expect(host.sheet("Mira").text).toMatch(/Fate.*Wary/);
  await ann.reload();
  expect(ann.sheet("Mira").text).toMatch(/Fate.*Wary/);
  expect(ann.sheet("Mira").text).not.toContain("Bold");
});
