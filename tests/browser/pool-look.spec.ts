import { flag, quality } from "../characters/pool.ts";
import { axeFaultsInBothThemes, WCAG_AA } from "./support/axe.ts";
import { createActor, expect, lastCard, openSheet, test } from "./support/fixtures.ts";
import { control, dialog, openPanel, openWorld } from "./support/pool.ts";

const LONG = "Высокопревосходительствующая Аполлинария Константинопольская";

async function expectReadable(view) {
  await expect(view).toBeVisible();
  const overflowing = await view.evaluate((root) => {
    if (root.matches(".grani-window")) root.style.width = "300px";
    root.dataset.checked = "";
    const edge = root.getBoundingClientRect();
    const sticksOut = ({ left, right, width }) => width > 1 && (left < edge.left - 1 || right > edge.right + 1);
    return [...root.querySelectorAll(".grani *")]
      .filter((part) => sticksOut(part.getBoundingClientRect()))
      .map(({ outerHTML }) => outerHTML);
  });
  expect(overflowing).toEqual([]);
  expect(await axeFaultsInBothThemes(view.page(), "[data-checked] .grani", WCAG_AA)).toEqual([]);
  await view.evaluate((root) => delete root.dataset.checked);
}

test("long Russian names fit the narrowest windows, and read well in both themes", async ({ table }) => {
  const host = await openWorld(table, { lang: "ru" });
  const items = [quality(LONG, [LONG, "Туман"], 1), flag(LONG, true)];
  await createActor(host, { name: LONG, items, system: { pool: { fanMail: 2 } } }, ["Ann"]);
  await createActor(
    host,
    { name: `${LONG} II`, items: [quality("Туман", [], 1)], system: { pool: { created: true } } },
    ["Bob"],
  );
  const sheet = await openSheet(host, LONG);
  await control(sheet, "mode").click();
  await expectReadable(sheet);
  await control(sheet, "mode").click();
  await control(sheet, "finish-creation").click();
  await expect(control(sheet, "finish-creation")).toHaveCount(0);
  await expectReadable(sheet);

  await sheet.locator("[data-control^=develop]").click();
  await control(dialog(host, "grow"), "change-upgrade").click();
  await expectReadable(dialog(host, "grow"));
  await control(dialog(host, "grow"), "cancel").click();

  await sheet.locator("[data-control^=roll-]").click();
  await expectReadable(dialog(host, "roll"));
  await control(dialog(host, "roll"), "declare").click();
  await expect(control(lastCard(host), "set-terms")).toBeVisible();
  await expectReadable(lastCard(host));
  await control(lastCard(host), "set-terms").click();
  await table.queueDice(host, [6, 2, ...Array(9).fill(6), 1]);
  await control(lastCard(host), "roll").click();
  await expect(lastCard(host)).toContainText("10 успехов");
  await expectReadable(lastCard(host));

  await control(sheet, "contest").click();
  await control(dialog(host, "challenge"), "stakes").fill(LONG);
  await control(dialog(host, "challenge"), "confirm").click();
  await expect(control(lastCard(host), "accept")).toBeVisible();
  await expectReadable(lastCard(host));
  await expectReadable(await openPanel(host));
});
