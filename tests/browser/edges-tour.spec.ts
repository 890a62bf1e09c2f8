import { make, takeSeat } from "./support/edges-table.ts";
import { createActor, dropData, lastCard, openSheet, expect, test } from "./support/fixtures.ts";
import { at, LONG, Tour } from "./support/tour.ts";
import { begin, seeItem, useReleaseZip } from "./support/tour-setup.ts";
import { fillIn } from "./support/edges-scene.ts";
import { panelOf } from "./support/controls.ts";

useReleaseZip();

/** Plays from the cards. */
async function playOut(tour: Tour) {
  const host = tour.page;
  await tour.close(panelOf(host));
  while (
    await host.evaluate(() =>
      game.system.api
        .logs("edges.scene")
        .all()
        .some(({ closed }) => !closed),
    )
  ) {
    const card = lastCard(host);
    await at(card, "scene-go").waitFor();
    await expect(async () => {
      await fillIn(card);
      for (const key of ["offer-tick-", "offer-improve-", "pay-"])
        if (await at(card, key).isVisible()) await at(card, key).click();
      await expect(at(card, "scene-go")).not.toHaveAttribute("aria-disabled", { timeout: 300 });
    }).toPass({ timeout: 15_000 });
    await tour.post(card, "scene-go");
  }
  await tour.open(host, "open-panel");
}

test("edges", async ({ table }) => {
  const { host, tour, panel } = await begin(table, "edges", "light", "light");
  await takeSeat(host);
  const creation = await tour.open(panel, "new-character");
  await tour.peek(creation, "list-motivation");
  await at(creation, "step-name").fill(LONG);
  await tour.peek(creation, "clear");
  await tour.close(creation);
  await tour.peek(panel, "new-faction");
  await make(host, "character", { name: LONG, goal: LONG, flaw: LONG, positive: LONG });
  const faction = await make(host, "faction", { name: `Гильдия ${LONG}` });
  const importer = await tour.open(panel, "paste-setting");
  await at(importer, "setting-text").fill(`${LONG}\n\nСтарые раны\n1. Хромает\n3. ${LONG}`);
  await tour.see(at(importer, "problem-0"));
  await tour.press(importer, "import-setting");
  const setting = await tour.open(panel, "setting");
  await tour.peek(setting, "no-setting");
  await tour.press(setting, "copy-setting");
  const again = await tour.open(setting, "paste-setting");
  await at(again, "setting-text").fill(`${LONG}\n\nСтарые раны\n1. Хромает\n2. Кашляет`);
  await tour.peek(again, "useTemplate", "import-setting");
  for (const window of [again, setting]) await tour.close(window);
  await host.waitForFunction(() => game.tables.size > 0);
  const uuid = await host.evaluate(() => game.tables.contents[0].uuid);
  await tour.close(await tour.openBy(() => dropData(at(panel, "setting"), { type: "RollTable", uuid })));

  for (const kind of ["introduction", "deal"]) {
    await tour.press(panel, `frame-kind-${kind}`);
    await table.queueDice(host, [1, 9, 9, 9]);
    await tour.post(panel, "open-scene");
    await playOut(tour);
  }
  await tour.press(panel, "frame-kind-faceOff");

  const ann = await table.join("Ann", { lang: "ru" });
  await takeSeat(ann);
  await make(ann, "character", { name: "Борис" });
  await tour.follow(ann, "Борис", LONG, faction);

  const sheet = await openSheet(host, LONG);
  await tour.edit(sheet, "change-goal");
  await tour.peek(sheet, "add-state");
  await seeItem(tour, sheet);
  await tour.post(sheet, "roll");
  await tour.close(sheet);
  const factionSheet = await openSheet(host, faction);
  await tour.edit(factionSheet);
  await tour.close(factionSheet);
  await createActor(host, { name: `Гостья ${LONG}` });
  await tour.press(panel, "manage");
  await tour.peek(panel, "leave-", "new-game", "book", "alerts");
  await tour.press(panel, "to-last");

  await at(panel, "frame-title").fill(LONG);
  await at(panel, "frame-question").fill(`${LONG}?`);
  await at(panel, "frame-stage").fill(LONG);
  await tour.post(panel, "open-scene");
  await tour.peek(panel, "mend-");
  await tour.post(panel, "scene-go");
  await tour.press(panel, "scene-more");
  await tour.peek(panel, "scene-abandon", "scene-skip");
  await tour.open(panel, "scene-hand-over");
  await tour.post(host.locator(".grani-row, .grani-stack", { hasText: "Борис" }).last(), "hand-");
  await table.queueDice(host, [1, 2, 9, 9, 3, 4, 9, 9]);
  await playOut(tour);
  await tour.peek(panel, "scene-revert");
  // A loser is first asked for their account.
  if (await at(panel, "own-form").isVisible()) await tour.press(panel, "own-form");
  await tour.peek(panel, "skip-turn");
  await tour.check(25);
});
