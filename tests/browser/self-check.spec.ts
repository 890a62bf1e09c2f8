import type { Page } from "@playwright/test";
import type { Breakage } from "../../tools/preview/server/conditions.ts";
import { axeFaults } from "./support/axe.ts";
import { expect, inBothGenerations, openTab, test, type Table } from "./support/fixtures.ts";
import { addHero, control, hostHeroes, startClock } from "./support/heroes.ts";

async function selfCheck(host: Page): Promise<string> {
  await (await openTab(host, "settings")).locator('[data-key="grani.selfCheck"]').click();
  await control(host, "run-self-check").click();
  return control(host, "report").inputValue({ timeout: 90_000 });
}

const withStatus = (report: string, status: string) =>
  [...report.matchAll(new RegExp(`^${status} (\\w+)`, "gm"))].map(([, id]) => id);

const contents = ({ world }: Table) =>
  JSON.stringify([
    world.actors,
    world.journal,
    world.messages,
    world.settings,
    world.tables,
    world.macros,
    world.folders,
    world.scenes,
  ]);

/** A new world begins with Edges, whose blank sheets go a moment after another game is chosen. */
async function settledContents(table: Table): Promise<string> {
  await expect.poll(() => table.world.folders).toEqual([]);
  return contents(table);
}

inBothGenerations((generation) => {
  test("the self-check passes, and leaves the world as it found it", async ({ table }) => {
    table.expectError(/already exists/);
    const host = await hostHeroes(table);
    await addHero(host, "Mira", "Ann");
    await startClock(host, "Duel", 6);
    await table.join("Ann");
    const before = await settledContents(table);
    const report = await selfCheck(host);
    expect(report).toContain(`on Foundry ${generation}.`);
    expect(report).toContain("45 passed, 0 failed, 0 skipped");
    expect(report).toMatch(/^PASSED cards: \d+ samples and 1 from the chat$/m);
    await expect(host.locator("#grani-self-check")).toContainText("Everything holds");
    expect(contents(table)).toBe(before);
  });
});

test("with no player connected, it says which checks it skipped", async ({ table }) => {
  table.expectError(/already exists/);
  const host = await table.join("Host");
  await control(host, "finish-setup").click();
  const report = await selfCheck(host);
  expect(report).toContain("game edges");
  expect(await axeFaults(host, "#grani-self-check .grani")).toEqual([]);
  await control(host, "copy-report").click();
  await expect.poll(() => host.evaluate(() => navigator.clipboard.readText())).toBe(report);
  expect(withStatus(report, "FAILED"), report).toEqual([]);
  expect(report).toContain("SKIPPED simultaneousWrites: no player is connected");
});

const CAUGHT_BY: Record<Breakage, string[]> = {
  playersCannotAddPages: ["playerAddsPage", "simultaneousPages"],
  playersCannotEditPages: ["playerEditsPage", "simultaneousWrites"],
  writesDoNotMerge: ["flagsMerge", "simultaneousWrites"],
  takenIdsOverwrite: ["itemIds"],
  htmlIsNotCleaned: ["htmlCleaned"],
  rollsLoseOptions: ["rollClasses"],
  queriesFail: ["queries"],
};

/** Those that break different checks share a run. */
const RUNS: Breakage[][] = [
  ["playersCannotAddPages", "takenIdsOverwrite", "htmlIsNotCleaned"],
  ["playersCannotEditPages", "rollsLoseOptions"],
  ["writesDoNotMerge"],
  ["queriesFail"],
];

for (const breakages of RUNS) {
  test(`it fails when ${breakages.join(", ")}, and still cleans up`, async ({ table }) => {
    table.expectError(/already exists|lacks permission|does not exist/);
    const host = await hostHeroes(table);
    await table.join("Ann");
    const before = await settledContents(table);
    for (const breakage of breakages) table.breakOnPurpose(breakage);
    const report = await selfCheck(host);
    expect(new Set(withStatus(report, "FAILED")), report).toEqual(
      new Set(breakages.flatMap((each) => CAUGHT_BY[each])),
    );
    await expect(host.locator("#grani-self-check")).toContainText("These checks failed");
    expect(contents(table)).toBe(before);
  });
}

test("it fails when Foundry's interface does not do as we expect", async ({ table }) => {
  table.expectError(/already exists/);
  const host = await hostHeroes(table);
  await host.evaluate(() => {
    const stop = (event: Event) => event.stopImmediatePropagation();
    for (const type of ["save", "change"]) addEventListener(type, stop, { capture: true });
    document.querySelector("#hotbar")!.addEventListener("drop", stop, { capture: true });
    delete CONFIG.Actor.dataModels.character.schema.fields.bars.fields.stamina.fields.value;
    Element.prototype.scrollIntoView = () => {};
    ResizeObserver.prototype.observe = () => {};
    ui.notifications.info = (text: string) => ui.notifications.warn(Handlebars.escapeExpression(text));
    delete CONFIG.supportedLanguages.ru;
  });
  const report = await selfCheck(host);
  expect(withStatus(report, "FAILED"), report).toEqual([
    "descriptionSaved",
    "hotbarDrop",
    "windowGrows",
    "journalAtPage",
    "notificationText",
    "languageMenu",
    "tokenBars",
  ]);
});
