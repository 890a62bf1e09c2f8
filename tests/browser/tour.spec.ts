import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Locator } from "@playwright/test";
import { unzipSync } from "fflate";
import { paths } from "../../tools/paths.ts";
import { archive } from "../../tools/release/archive.ts";
import { createHero, skill } from "./support/after-pie.ts";
import { make, takeSeat } from "./support/edges-table.ts";
import {
  createActor,
  dropData,
  expect,
  lastCard,
  openSheet,
  setRollMode,
  test,
  type Table,
} from "./support/fixtures.ts";
import { addHero } from "./support/heroes.ts";
import { flag, quality } from "./support/pool.ts";
import { FOUNDRY_URL } from "./support/real-foundry.ts";
import { at, LONG, Tour } from "./support/tour.ts";

// Every game's views, as the GM and as players, in Russian and with long names. The system is the release zip,
// unpacked and served under a route prefix, so a template or script that is missing from it fails the tour too.
test.use({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  async systemDir({}, use, info) {
    if (FOUNDRY_URL) return use(undefined);
    const folder = info.outputPath("grani");
    for (const [name, bytes] of Object.entries(unzipSync(archive(paths.system).zip))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    await use(folder);
  },
});

/** The four games between them take the four pairs of window and interface themes. */
async function begin(table: Table, game: string, theme: "light" | "dark", interfaceTheme: "light" | "dark") {
  const host = await table.join("Host", { lang: "ru", theme, interfaceTheme });
  const tour = new Tour(host);
  await tour.press(host, `game-${game}`);
  await expect(at(host, `game-${game}`)).toHaveAttribute("aria-pressed", "true");
  await tour.see();
  return { host, tour, panel: await tour.open(host, "finish-setup") };
}

async function seeItem(tour: Tour, sheet: Locator, key = "open-") {
  const item = await tour.open(sheet, key);
  await tour.edit(item);
  await tour.close(item);
}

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

test("pool", async ({ table }) => {
  const { host, tour, panel } = await begin(table, "pool", "light", "dark");
  const items = [quality(LONG, [LONG, "Туман", "Звёзды"], 1), quality("Лоцман", ["Мели", "Шторм"]), flag(LONG, true)];
  await createActor(host, { name: LONG, items, system: { pool: { fanMail: 2, experience: 30 } } }, ["Ann"]);
  await createActor(host, { name: "Борис", items, system: { pool: { dice: 3 } } }, ["Bob"]);
  await tour.follow(await table.join("Ann", { lang: "ru" }), LONG);
  await tour.follow(await table.join("Bob", { lang: "ru" }), "Борис");
  const sheet = await openSheet(host, LONG);
  await tour.edit(sheet, "add-aspect-");
  await tour.peek(sheet, "add-quality", "add-flag");
  await tour.press(sheet, "finish-creation");
  await tour.see(at(sheet, "develop-"));
  await tour.peek(sheet, "add-quality", "strike-", "gift", "flaw");
  await seeItem(tour, sheet);
  const growth = await tour.open(sheet, "develop-");
  await tour.press(growth, "change-upgrade");
  await tour.see(at(growth, "name"));
  await tour.close(growth);
  await tour.post(panel, "session-start");
  await tour.peek(panel, "grant-experience", "grant-fanMail", "refresh");

  await tour.post(await tour.open(sheet, "roll-"), "declare");
  await at(lastCard(host), "stakes").fill(LONG);
  await tour.see();
  await tour.press(lastCard(host), "set-terms");
  await table.queueDice(host, Array(4).fill(1));
  await tour.post(lastCard(host), "roll");
  await tour.peek(lastCard(host), "give-state");

  const challenge = await tour.open(sheet, "contest");
  await at(challenge, "stakes").fill(LONG);
  await tour.post(challenge, "confirm");
  await tour.peek(lastCard(host), "restate");
  await tour.post(await tour.open(lastCard(host), "accept"), "confirm");
  await tour.post(lastCard(host), "stand");
  await tour.post(lastCard(host), "roll");

  await setRollMode(host, "gm");
  await tour.post(await tour.open(sheet, "roll-"), "roll-now");
  await tour.check(25);
});

test("afterPie", async ({ table }) => {
  const { host, tour, panel } = await begin(table, "afterPie", "dark", "light");
  const blank = await tour.open(panel, "new-character");
  await tour.post(blank, "roll-stats");
  await tour.see(at(blank, "build-"));
  await tour.press(blank, "build-");
  await table.queueDice(host, [15]);
  await tour.post(blank, "roll-stamina");
  await tour.close(blank);

  const state = { name: LONG, type: "state", system: { afterPie: { stamina: 2 } } };
  const items = [skill(LONG, { leaning: "antisocial", step: 10 }), state];
  await createHero(host, LONG, ["Ann"], { age: 32, karma: -80, points: 10, experience: 5, hair: LONG }, items);
  await createHero(host, `Чудище ${LONG}`, [], { monster: true, weight: 12_000, strength: 200 });
  await tour.follow(await table.join("Ann", { lang: "ru" }), LONG);
  const sheet = await openSheet(host, LONG);
  await tour.edit(sheet, "delete-");
  await tour.peek(sheet, "grow-", "learn", "add-state");
  await seeItem(tour, sheet);
  await at(sheet, "action").fill(`Переспорить ${LONG}`);
  await at(sheet, "intellectual").check();
  await table.queueDice(host, [20]);
  await tour.post(sheet, "roll");
  await at(sheet, "target").fill("12");
  await at(sheet, "target").press("Enter");
  await tour.post(sheet, "roll-");
  await tour.post(sheet, "spend");
  await tour.close(sheet);
  const monster = await openSheet(host, `Чудище ${LONG}`);
  await tour.edit(monster);
  await tour.close(monster);

  const award = await tour.open(panel, "award");
  await tour.press(award, "what-karma");
  await tour.post(award, "karma-bad");
  await tour.peek(panel, "new-monster");
  await tour.post(panel, "blows");
  await tour.press(lastCard(host), "declare");
  await tour.see(at(lastCard(host), "withdraw-"));
  await tour.post(lastCard(host), "strike");
  await tour.check(25);
});

test("heroes", async ({ table }) => {
  const { host, tour, panel } = await begin(table, "heroes", "dark", "dark");
  await tour.peek(panel, "new-character");
  await addHero(host, LONG, "Host", { milestones: 3, fourth: 1, fourthName: "Предусмотрительность" });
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
  await tour.post(panel, "end-session");
  await tour.peek(lastCard(host), "close-session");
  await tour.post(lastCard(host), "answer-");
  await host.locator('#settings [data-key="grani.selfCheck"]').dispatchEvent("click");
  await tour.see(at(host, "run-self-check"));
  table.expectError(/already exists/);
  await tour.press(host, "run-self-check");
  await tour.see(at(host, "copy-report"));
  await tour.check(15);
});

test("every compendium of the release has its entries", async ({ table }) => {
  const host = await table.join("Host");
  const sizes: Record<string, number> = await host.evaluate(async () => {
    const count = async (pack) => [pack.collection, (await pack.getDocuments()).length];
    return Object.fromEntries(await Promise.all(game.packs.contents.map(count)));
  });
  expect(Object.keys(sizes)).toEqual(expect.arrayContaining(["grani.items-en", "grani.rules-ru"]));
  expect(Object.keys(sizes).filter((name) => sizes[name] === 0)).toEqual([]);
});
