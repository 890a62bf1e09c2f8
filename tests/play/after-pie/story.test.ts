import { expect, test } from "../../world/table.ts";
import { numbersOf } from "../support/after-pie.ts";
import { callFor, gather } from "../support/evening.ts";

test("a chapter teaches a skill and ages the child", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "afterPie");
  await host.cast.press("prep-scene-");
  await callFor(host, ann);
  ann.queueDice([15]);
  ann.composer.type("answer-action", "Swimming");
  await ann.composer.press("answer-strength");
  ann.panel.type("chapter-line", "At 8 I went into the pond.");
  await ann.panel.press("leave-chapter");
  await ann.panel.press("build-");
  expect(ann.panel.has("build-")).toBe(false);
  expect(numbersOf(ann, "Hob")).toMatchObject({ age: 10, strength: 16, endurance: 13, memory: 10 });
  expect(bob.cast.text).toContain("Swimming 0.0");
  expect(ann.sheet("Hob").text).toContain("At 8 I went into the pond.");
});

test("a blow fells, until the GM corrects its force", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "afterPie");
  await ann.cast.press("blows");
  ann.story.type("blow-target", ann.actor("Tansy").id);
  await ann.story.press("declare");
  ann.queueDice([19]);
  await ann.story.press("strike");
  expect(bob.story.text).toContain("The blow fells Tansy");
  await host.story.fill("force-", 1);
  expect(bob.story.text).toContain("The blow does not fell Tansy");
  await host.story.press("finish-blows");
  expect(await bob.book()).toContain("The blow does not fell Tansy");
});

test("a hidden roll waits to be revealed, and is then judged", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "afterPie");
  ann.rollMode = "gm";
  ann.sheet("Hob").type("action", "Eavesdropping");
  await ann.sheet("Hob").press("roll");
  expect(host.card().text).toContain("Eavesdropping");
  expect(await bob.book()).not.toContain("Eavesdropping");
  await host.card().press("reveal");
  await host.story.press("judge-success-");
  expect(bob.story.text).toContain("Eavesdropping · Success");
});

test("a check names a stat, an action is offered again, and a nameless critical is named", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "afterPie");
  await host.cast.press("prep-scene-");
  await table.run(host.world.actors.update(host.actor("Hob"), { system: { afterPie: { strength: 16 } } }));
  const sheet = ann.sheet("Hob");
  sheet.type("action", "Lifting the gate");
  sheet.type("check-stat", "strength");
  ann.queueDice([10, 20]);
  await sheet.press("roll");
  expect(bob.card().text).toMatch(/Lifting the gate.*= 12.*Strength \+2/);

  await host.story.press("award-");
  host.dialog.type("reason", "For the gate");
  await host.dialog.press("confirm");
  expect(bob.story.text).toContain("For the gate");

  await sheet.press("roll");
  await ann.card().press("name-action");
  ann.dialog.type("answer", "Whistling");
  await ann.dialog.press("confirm");
  expect(sheet.text).toContain("Whistling untrained");
  expect(bob.card().text).toContain("Whistling");
  sheet.type("action", "Whistling");
  expect(sheet.has("intellectual")).toBe(true);
  await sheet.press("recent-0");
  expect(sheet.field("action").value).toBe("Lifting the gate");
});

test("the GM calls for a stranger's reaction", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "afterPie");
  await host.composer.press("mode-call");
  await host.composer.press(`call-who-${ann.character.id}`);
  host.composer.type("call-what", "Ask the carter for a ride");
  host.composer.type("call-kind", "reaction");
  await host.composer.press("call-send");
  ann.queueDice([6]);
  await ann.composer.press("answer-plain");
  expect(bob.story.text).toContain("Wary");
});
