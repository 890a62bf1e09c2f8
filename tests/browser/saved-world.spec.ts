import { fileURLToPath } from "node:url";
import { FORMAT } from "../../src/rules/log/index.ts";
import { readWorld } from "../../tools/preview/server/world.ts";
import { control, expectSheet, playPlainly, press } from "./support/edges-scene.ts";
import { closeWindow, panelOf } from "./support/edges-table.ts";
import { cards, expect, inBothGenerations, lastCard, openSheet, test } from "./support/fixtures.ts";
import { messageSizes } from "./support/sizes.ts";
import { desk } from "./support/controls.ts";

// A world of all four games, played and saved in the preview as v13. It stands for the worlds that people already have:
// when a test here fails, mend the system, and never save the world again.
const FILE = fileURLToPath(new URL("../fixtures/world-format-1.json", import.meta.url));
const SAVED = readWorld(FILE);

/** Longer than either of two owners waits for their turn to settle an actor. */
const SETTLING_MS = 6000;

/** Each sheet's large numbers, and words that it must show. */
const SHEETS = {
  Мира: [["+0", "+1", "+3"], "Owes the ferryman", "«Ёж»", "Duel on the bridge · 1/6", "the hero has 0"],
  Ada: [["144", "7", "+2"], "Fishing 1.10", "Climbing", /Life experience\s*3/],
  Anna: [["5", "0", "14"], /Pilot\s*level 4/, "Fog", /Never lie\s*1 mark/],
  Clara: [["6", "0", "0"], "12 of 30 experience spent"],
  Agata: [["6", "4", "3", "4"], "Корень", "Fears silence", "Full flask", "Winded"],
  Boris: [["4", "4", "3", "4"], "Rested", "Lame", "Tied up"],
  Котельная: [["4"], "2 зимы без сна", "В саже"],
} as const;

/** Some of the cards, in their order. */
const CARDS = [
  /Body\s\+0\s+5\s+6\s+\+ 0 = 11/,
  "Cunning rises to +3",
  /1 of 6 filled.*3\s+3\s+\+ 3 = 9/s,
  /Climbing.*= 19.*Critical/s,
  "The blows land",
  "“Pilot” raised (level 4)",
  /Help: Clara.*Yes, and….*4 hits/s,
  /Roll 4d10.*2 successes/s,
  "Агата ждёт у сходней, O'Hara & Co a<b.",
  "Tries again, and is left “Winded”",
  /Spirit \+1.*The scene is over/s,
  "Зимний сад",
  /Who keeps the key\?/s,
];

const storedActor = (world, name: string) => world.actors.find((actor) => actor.name === name);

inBothGenerations(() => {
  test.beforeEach(({ table }) => table.loadWorld(FILE));

  test("the saved world opens whole, and players who only look at it change nothing", async ({ table }) => {
    const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
    for (const name of ["actors", "journal", "tables", "folders", "messages"]) {
      const loaded = await ann.evaluate((key) => game[key].contents.map((document) => document.toObject()), name);
      expect(loaded, name).toMatchObject(SAVED[name]);
    }

    await expect(cards(ann)).toHaveCount(45);
    // The other three are plain text.
    await expect(cards(ann).locator(".grani-card")).toHaveCount(42);
    await expect(cards(ann).locator(".grani-card:not(:has(.grani-section, .grani-title))")).toHaveCount(0);
    await expect(cards(ann)).toContainText(CARDS);
    const rolls = await bob.evaluate(() =>
      game.messages.contents.flatMap((message) => message.rolls.map((roll) => [roll.constructor.name, roll.total])),
    );
    expect(rolls).toEqual([
      ["HeroesRoll", 11],
      ["HeroesRoll", 9],
      ["AfterPieRoll", 19],
      ["PoolRoll", 4],
      ["EdgesRoll", 26],
      ...[19, 9, 16, 21, 18, 3, 18].map((total) => ["Roll", total]),
    ]);

    for (const [name, [numbers, ...words]] of Object.entries(SHEETS)) {
      const sheet = await openSheet(name === "Clara" ? bob : ann, name);
      await expect(sheet.locator(".grani-tile__face > b"), name).toHaveText(numbers);
      for (const text of words) await expect(sheet).toContainText(text);
      await closeWindow(sheet);
    }

    await ann.waitForTimeout(SETTLING_MS);
    // A user keeps note of what they have read, and of their character.
    expect(table.world).toEqual({ ...SAVED, users: expect.anything() });
    for (const page of [ann, bob]) expect(await table.notifications(page)).toEqual([]);
  });

  test("its face-off is finished with no GM, and no message stores over 2 KB beyond its narration", async ({
    table,
  }) => {
    const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
    await table.queueDice(bob, [9, 10]);
    await table.queueDice(ann, [1, 9]);
    await press(bob, "Roll 2d10");
    await press(bob, "Keep 2 successes");
    await press(ann, "Roll 2d10");
    await press(ann, "Keep 1 success");
    await expect(lastCard(bob)).toContainText("The day goes to Boris");
    await press(ann, "Accept the defeat");
    await playPlainly(bob, desk(bob));
    await expect(lastCard(ann)).toContainText(/The boiler room.*The scene is over/s);
    await expect(lastCard(ann)).toContainText("Boris: a step to the goal (Корень)");
    await expectSheet(ann, "Agata", [6, 4, 3, 4], ["Full flask", "Winded"]);
    await expectSheet(ann, "Boris", [4, 4, 3, 4], ["Rested", "Lame", "Tied up"]);
    await control(ann, "open-panel").click();
    await expect(control(panelOf(ann), "open-scene")).toBeVisible();
    expect(Math.max(...messageSizes(table.world))).toBeLessThanOrEqual(2000);
  });

  test("an edit outlasts three reloads and another edit, and nothing else in the world moves", async ({ table }) => {
    const host = await table.join("Host");
    const edit = async (key: string, value: string) => {
      const sheet = await openSheet(host, "Anna");
      await control(sheet, "mode").click();
      await control(sheet, key).fill(value);
      await control(sheet, key).press("Enter");
      return sheet;
    };
    // The pool shows 5: a stored 7, and 2 spent in the ledger.
    await edit("dice", "9");
    await expect.poll(() => storedActor(table.world, "Anna").system.pool.dice).toBe(9);
    for (let reloads = 0; reloads < 3; reloads++) await table.reload(host);
    const sheet = await edit("fanMail", "2");
    await control(sheet, "mode").click();
    await expect(sheet.locator(".grani-tile__face > b")).toHaveText(["9", "2", "14"]);

    const expected = structuredClone(SAVED);
    Object.assign(storedActor(expected, "Anna").system.pool, { dice: 9, fanMail: 2 });
    Object.assign(storedActor(expected, "Anna").system, { format: FORMAT, epochs: expect.any(Object) });
    storedActor(expected, "Anna")._stats = expect.anything();
    expect(table.world).toEqual({ ...expected, users: expect.anything() });
    const unlinked = await host.evaluate(() => game.actors.filter((actor) => !actor.prototypeToken.actorLink).length);
    expect(unlinked).toBe(0);
  });
});
