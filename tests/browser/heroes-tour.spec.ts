import { lastCard, openSheet, test } from "./support/fixtures.ts";
import { addHero } from "./support/heroes.ts";
import { at, LONG } from "./support/tour.ts";
import { begin, seeItem, useReleaseZip } from "./support/tour-setup.ts";

useReleaseZip();

test("heroes", async ({ table }) => {
  const { host, tour, panel } = await begin(table, "heroes", "dark", "dark");
  await tour.peek(panel, "new-character");
  await addHero(host, LONG, "Bob", { milestones: 3, fourth: 1, fourthName: "Предусмотрительность" });
  await addHero(host, "Мира", "Ann");
  await tour.follow(await table.join("Ann", { lang: "ru" }), "Мира");
  const sheet = await openSheet(host, LONG);
  await tour.edit(sheet, "add-trait");
  await tour.post(sheet, "check-will");
  const clock = await tour.open(panel, "new-clock");
  await at(clock, "clock-name").fill(LONG);
  await at(clock, "clock-goal").fill(LONG);
  await tour.post(clock, "start-clock");
  await table.queueDice(host, [3, 3]);
  await tour.post(sheet, "check-cunning");
  await tour.post(await tour.open(lastCard(host), "goal-"), "confirm");
  const advance = await tour.open(sheet, "advance-");
  await tour.press(advance, "buy-newTrait");
  await at(advance, "bought-name").fill(LONG);
  await tour.post(advance, "spend");
  await seeItem(tour, sheet);
  await tour.post(await tour.open(panel, "end-evening"), "confirm");
  await tour.peek(lastCard(host), "close-session-");
  await tour.post(lastCard(host), "answer-");
  await host.locator('#settings [data-key="grani.selfCheck"]').dispatchEvent("click");
  await tour.see(at(host, "run-self-check"));
  table.expectError(/already exists/);
  await tour.press(host, "run-self-check");
  await tour.see(at(host, "copy-report"));
  await tour.check(15);
});
