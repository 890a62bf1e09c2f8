import { make, takeSeat } from "./support/edges-table.ts";
import { createActor, dropData, lastCard, openSheet, test } from "./support/fixtures.ts";
import { at, LONG, Tour } from "./support/tour.ts";
import { begin, seeItem, useReleaseZip } from "./support/tour-setup.ts";

useReleaseZip();

async function playOut(tour: Tour) {
  const host = tour.page;
  while (!(await at(lastCard(host), "scene-export").count())) {
    await at(lastCard(host), "scene-go").waitFor();
    for (const key of ["offer-tick-", "pay-"]) {
      for (const choice of await lastCard(host).locator(`[data-control^="${key}"]`).all()) {
        if ((await choice.isVisible()) && (await choice.isEnabled())) await choice.dispatchEvent("click");
      }
    }
    await tour.post(lastCard(host), "scene-go");
  }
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
  const again = await tour.open(setting, "paste-setting");
  await at(again, "setting-text").fill(`${LONG}\n\nСтарые раны\n1. Хромает\n2. Кашляет`);
  await tour.peek(again, "useTemplate", "import-setting");
  for (const window of [again, setting]) await tour.close(window);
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
  const management = await tour.open(panel, "manage");
  await tour.peek(management, "leave-", "new-game");
  await tour.close(management);

  await at(panel, "frame-title").fill(LONG);
  await at(panel, "frame-question").fill(`${LONG}?`);
  await at(panel, "frame-stage").fill(LONG);
  await tour.post(panel, "open-scene");
  // The panel repeats the newest card.
  await tour.close(panel);
  await table.queueDice(host, [1, 2]);
  await tour.peek(lastCard(host), "scene-editor", "mend-", "scene-abandon");
  await tour.post(lastCard(host), "scene-go");
  await tour.peek(lastCard(host), "scene-skip");
  await tour.open(lastCard(host), "scene-hand-over");
  await tour.post(host.locator(".grani-row, .grani-stack", { hasText: "Борис" }).last(), "hand-");
  await table.queueDice(host, [9, 9, 3, 4, 9, 9]);
  await playOut(tour);
  await tour.peek(await tour.open(host, "open-panel"), "chronicle", "scene-revert", "skip-turn");
  await tour.check(25);
});
