import { skill } from "../../characters/after-pie.ts";
import { expect, test } from "../../world/table.ts";
import { itemOf, seatAda } from "../support/after-pie.ts";

test("a hidden check gives nothing away, and its critical is recorded by hand, once", async ({ table }) => {
  const { host, ann, sheet } = await seatAda(table, {}, [skill("Sneaking")]);
  const bob = await table.join("Bob");
  const shown = () => [ann, bob, host].map((tab) => tab.chat.text.match(/★ Critical/g)?.length ?? 0);
  for (const [mode, counts] of Object.entries({ self: [1, 0, 0], gm: [2, 0, 1], blind: [2, 0, 2] })) {
    ann.rollMode = mode;
    ann.queueDice([20]);
    await sheet.press("roll-");
    expect(shown()).toEqual(counts);
  }
  expect(sheet.html).toContain("Criticals: 0 of 3");

  table.latency = 300;
  host.card().click("record-critical");
  await host.card().press("record-critical");
  expect(sheet.html).toContain("Criticals: 1 of 3");
  await host.reload();
  expect(host.card().text).toContain("The critical is counted");
});

test("a modifier typed while the last check is on its way is kept for the next", async ({ table }) => {
  const { sheet } = await seatAda(table);
  sheet.type("action", "Climbing");
  table.latency = 2000;
  sheet.click("roll");
  await sheet.fill("modifier", 3);
  expect([sheet.field("action").value, sheet.field("modifier").value]).toEqual(["", 3]);
});

test("a skill cannot take another's name, and a card shows what was added to its die", async ({ table }) => {
  const { ann, sheet } = await seatAda(table, {}, [skill("Fishing", { class: 2 }), skill("Cooking")]);
  const cooking = ann.sheet(itemOf(ann, "Ada", "Cooking"));
  await cooking.press("mode");
  await cooking.fill("name", " fishing");
  expect(ann.notices).toEqual(["Ada already has “Fishing”."]);
  await cooking.fill("name", "COOKING");
  expect(sheet.text).toMatch(/Fishing 2\.0.*COOKING 0\.0/);
  ann.queueDice([10]);
  await sheet.press("roll-");
  expect(ann.card().text).toContain("10 + 2 = 12");
});
