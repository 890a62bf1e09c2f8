import { expect, test } from "../world/table.ts";
import { createHero, numbersOf, seatAda } from "./support/after-pie.ts";
import { build, pools, seatPlayers, setPool } from "./support/pool.ts";

/** What is hidden reaches nobody by another way. */

const HIDDEN_MODES = ["gm", "self", "blind"];
const allThatIsSeen = (tab) => tab.panel.html + tab.chat.html;

test("the GM's hidden rolls for a player move nothing, and settle in order though their cards are gone", async ({
  table,
}) => {
  const { host, ann } = await seatPlayers(table);
  await setPool(host, "Anna", { dice: 3 });
  for (const mode of HIDDEN_MODES) {
    host.rollMode = mode;
    host.queueDice([1, 1, 1, 1, 1]);
    await (await build(host, "Anna", 1)).press("roll-now");
    expect(ann.messages).toEqual([]);
    expect(pools(ann, "Anna")).toEqual([3]);
  }
  expect(host.messages).toHaveLength(3);
  expect(ann.panel.text).not.toMatch(/hidden roll|No, and/i);

  await host.panel.press("refresh");
  await host.dialog.press("confirm");
  expect(pools(ann, "Anna")).toEqual([7]);
  for (const message of host.messages) await table.run(host.world.chat.delete(message));
  await host.cast.press("settle-");
  expect(host.cast.has("settle-")).toBe(false);
  // Three failures made it 6 before the refresh.
  expect(pools(ann, "Anna")).toEqual([7]);
});

test("a hidden karma roll shows neither on a card nor on the sheet, until the GM gives it", async ({ table }) => {
  const { host, ann } = await seatAda(table);
  for (const mode of HIDDEN_MODES) {
    host.rollMode = mode;
    host.queueDice([15]);
    await host.cast.press("award");
    await host.dialog.press("what-karma");
    host.dialog.type("reason", "Robbed the well");
    await host.dialog.press("karma-bad");
    expect(host.card().text).toContain("Karma −15");
    expect(numbersOf(ann, "Ada").karma).toBe(0);
  }
  await host.card().press("give-award");
  expect(numbersOf(ann, "Ada").karma).toBe(-15);
  expect(host.card().has("give-award")).toBe(false);
  expect(allThatIsSeen(ann)).not.toContain("Robbed the well");
});

test("in a hidden mode, an exchange of blows says that its dice are public if it has any", async ({ table }) => {
  const { host, ann } = await seatAda(table);
  host.rollMode = "blind";
  await host.cast.press("blows");
  await host.card().press("declare");
  expect(ann.card().text).toContain("1 Ada");
  expect(host.card().button("strike").hint).toBe("");
  host.card().type("fighter", await createHero(host, "Bo", ["Bob"]));
  host.card().type("blow-target", host.actor("Ada").id);
  await host.card().press("declare");
  expect(host.card().button("strike").hint).toContain("The whole table will see this roll");
});

test("an After P.I.E character that players may not see is on no panel and in no chat of theirs", async ({ table }) => {
  const { host, ann } = await seatAda(table);
  await createHero(host, "Mole", []);
  await createHero(host, "Moth", [], { stage: "stats" });
  await host.sheet("Mole").press("spend");
  expect(host.cast.text).toContain("9/10");
  host.rollMode = "gm";
  expect(host.sheet("Moth").button("roll-stats").hint).not.toContain("will see");
  await host.sheet("Moth").press("roll-stats");
  expect(host.card().text).toContain("Moth");
  expect(ann.cast.text).toContain("Ada");
  expect(allThatIsSeen(ann)).not.toMatch(/Mole|Moth/);

  await createHero(host, "Bo", ["Bob"], { stage: "stats" });
  expect(host.sheet("Bo").button("roll-stats").hint).toContain("The whole table will see this roll");
});

const FIGURES = {
  pool: { system: { dice: 5 }, keys: ["finish-creation"] },
  afterPie: { system: { stage: "done" }, keys: ["spend"] },
  heroes: { system: { created: true, milestones: 3 }, keys: ["advance-", "buy-body", "spend"] },
};

for (const [game, { system, keys }] of Object.entries(FIGURES)) {
  test(`${game}: a GM's figure shows nothing, its name or its numbers, by its ownership`, async ({ table }) => {
    const host = await table.host(game);
    for (const [level, name] of ["Mole", "Moth", "Lark"].entries()) {
      const items = [{ type: "state", name: `Cursed${level}` }];
      await table.createActor(host, { name, items, ownership: { default: level }, system: { [game]: system } });
      for (const key of keys) await (key === keys[0] ? host.sheet(name) : host.dialog).press(key);
      expect(host.actor(name).system.ledger).not.toEqual({});
    }
    const ann = await table.join("Ann");
    expect(ann.cast.text).toMatch(/Moth.*Lark|Lark.*Moth/);
    expect(ann.messages).toHaveLength(1);
    expect(ann.card().text + ann.actor(ann.messages[0].speaker)?.name).toContain("Lark");
    expect(ann.sheet("Moth").text).toBe("Moth");
    expect(allThatIsSeen(ann) + ann.sheet("Moth").html).not.toMatch(/Mole|Cursed[01]/);
    expect(ann.sheet("Lark").text).toContain("Cursed2");
  });
}
