import { expect, test } from "../../world/table.ts";
import { createHero, seatAda, staminaOf } from "../support/after-pie.ts";

test("the card orders the blows of heroes and a monster by stamina spent", async ({ table }) => {
  const { host, ann } = await seatAda(table);
  await createHero(host, "Bo", ["Bob"]);
  await host.cast.press("new-stranger");
  host.dialog.type("stranger-name", "Wolf");
  await host.dialog.press("make-medium");
  const wolf = host.sheet("Wolf");
  await wolf.press("mode");
  const numbers = { weight: 50, strength: 8, endurance: 8, agility: 8, coordination: 8, baseStamina: 10 };
  for (const [key, value] of Object.entries(numbers)) await wolf.fill(key, value);
  await wolf.press("mode");
  expect(wolf.text).toContain("Stability 98");

  const bob = await table.join("Bob");
  expect(ann.panel.text).not.toContain("Wolf");
  await ann.cast.press("blows");
  expect(bob.card().text).toContain("Waiting for Ada and Bo.");
  expect(bob.attention).toBe("your blow");
  host.card().type("blow-cost", 3);
  await host.card().press("declare");
  expect(bob.card().text).toContain("Wolf");
  host.close();

  table.latency = 300;
  ann.panel.type("blow-cost", 5);
  bob.card().type("blow-cost", 2);
  ann.panel.click("declare");
  await bob.card().press("declare");
  expect(bob.card().text).toMatch(/1 Bo .*2 Wolf .*3 Ada /);
  await bob.card().press("withdraw-");
  expect([staminaOf(ann, "Ada"), staminaOf(ann, "Bo")]).toEqual([5, 10]);
  bob.card().type("blow-cost", 5);
  await bob.card().press("declare");
  bob.card().click("strike");
  await bob.card().press("strike");
  expect(ann.card().text).toMatch(/1 Wolf .*2 Ada at once .*2 Bo at once/);
  expect(ann.chat.text.match(/The blows land/g)).toHaveLength(1);
  expect(ann.cast.text.match(/5\/10/g)).toHaveLength(2);
  await host.reload();
  expect(host.sheet("Wolf").text).toContain("Stamina 5 of 8");
});

test("an exchange that is called off gives its stamina back", async ({ table }) => {
  const { host, ann } = await seatAda(table);
  await host.cast.press("blows");
  ann.card().type("blow-cost", 4);
  await ann.card().press("declare");
  expect(staminaOf(ann, "Ada")).toBe(6);
  await host.card().press("call-off");
  expect(ann.card().text).toContain("its stamina is returned");
  expect(staminaOf(ann, "Ada")).toBe(10);
});
