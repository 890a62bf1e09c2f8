import { createHero, hostAfterPie, skill, skillRow } from "./support/after-pie.ts";
import { cards, createActor, expect, openSheet, test, toasts } from "./support/fixtures.ts";

test("a macro that cannot roll says why, and posts nothing", async ({ table }) => {
  const host = await hostAfterPie(table);
  const ada = await createHero(host, "Ada", ["Ann"], {}, [skill("Riding")]);
  const theirs = await createHero(host, "Bo", ["Bob"]);
  const child = await createActor(host, { name: "Child" }, ["Ann"]);
  const hero = await createActor(host, { name: "Mira", system: { ruleset: "heroes" } }, ["Ann"]);
  const ann = await table.join("Ann");

  for (const [call, reason] of [
    [["0123456789abcdef"], "no longer exists"],
    [[theirs], "not yours to play"],
    [[ada, "constructor"], "no roll named “constructor”. It has: check, skill."],
    [[ada, "skill", "0123456789abcdef"], "That skill is no longer on the sheet."],
    [[child], "This character is still being made."],
    [[hero, "check", "will"], "Mira is not finished yet."],
  ] as const) {
    await ann.evaluate((given) => game.system.api.roll(...given), call);
    await expect(toasts(ann).filter({ hasText: reason })).toHaveCount(1);
  }
  await expect(cards(ann)).toHaveCount(0);
});

test("one roll dropped on two slots is one macro", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"], {}, [skill("Riding")]);
  const ann = await table.join("Ann", { viewport: { width: 1366, height: 1400 } });
  const sheet = await openSheet(ann, "Ada");
  const roll = skillRow(sheet, "Riding").locator('[data-control^="roll-"]');
  for (const slot of ["1", "2"]) {
    await roll.dragTo(ann.locator(`#hotbar [data-slot="${slot}"]`));
    await expect.poll(() => ann.evaluate(() => Object.keys(game.user.hotbar))).toContain(slot);
  }
  expect(await ann.evaluate(() => game.macros.size)).toBe(1);
});
