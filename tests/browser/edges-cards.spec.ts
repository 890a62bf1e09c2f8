import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { axeFaultsInBothThemes } from "./support/axe.ts";
import {
  playPlainly,
  AGATA,
  BORIS,
  cardAsking,
  control,
  frame,
  mainButton,
  posting,
  prepareWorld,
  press,
  seatTwo,
} from "./support/edges-scene.ts";
import { closeWindow, direct, panelOf } from "./support/edges-table.ts";
import {
  cards,
  expect,
  inBothGenerations,
  lastCard,
  notifiedCards,
  openSheet,
  openTab,
  setRollMode,
  test,
  toasts,
  type Table,
} from "./support/fixtures.ts";
import { desk } from "./support/controls.ts";

const faces = (place: Locator) => place.locator(".grani-board .grani-die");

async function rollFromSheet(table: Table, page: Page, dice: number[]) {
  await table.queueDice(page, dice);
  const sheet = await openSheet(page, "Agata");
  await posting(page, () => control(sheet, "roll").click());
  await closeWindow(sheet);
}

test.describe("the free roll", () => {
  test("shows the best placing, moves dice in every copy, and comes back whole on the next generation", async ({
    table,
  }) => {
    await table.restart({ generation: 13 });
    await prepareWorld(table);
    const ann = await table.join("Ann");
    await closeWindow(panelOf(ann));
    await openTab(ann, "actors");
    await rollFromSheet(table, ann, [3, 10, 5, 8]);
    const floating = notifiedCards(ann).last();
    await expect(faces(floating)).toHaveText(["5", "3", "10", "8"]);
    await control(floating, "die-0").click();
    await control(floating, "die-3").press("Enter");
    await expect(faces(floating)).toHaveText(["8", "3", "10", "5"]);
    await expect(faces(lastCard(ann))).toHaveText(["8", "3", "10", "5"]);

    await table.restart({ generation: 14 });
    const bob = await table.join("Bob");
    await expect(faces(lastCard(bob))).toHaveText(["8", "3", "10", "5"]);
    await expect(lastCard(bob)).toContainText("1 success");
    await expect(control(lastCard(bob), "die-0")).toHaveCount(0);
    const stored = await bob.evaluate(() =>
      game.messages.contents.at(-1).rolls.map((roll) => [roll.constructor.name, roll.successes]),
    );
    expect(stored).toEqual([["EdgesRoll", 1]]);
  });

  inBothGenerations(() => {
    test("is seen by those whom its visibility mode allows", async ({ table }) => {
      await prepareWorld(table);
      const [ann, bob, host] = [await table.join("Ann"), await table.join("Bob"), await table.join("Host")];
      const audiences = { public: [ann, bob, host], gm: [ann, host], blind: [host], self: [ann] };
      for (const mode of ["public", "gm", "blind", "self"] as const) {
        await setRollMode(ann, mode);
        await rollFromSheet(table, ann, [1, 2, 3, 4]);
        const id = await ann.evaluate(() => game.messages.contents.at(-1).id);
        for (const page of [ann, bob, host]) {
          const card = page.locator(`#chat [data-message-id="${id}"]`);
          await expect(card).toBeAttached();
          if (audiences[mode].includes(page)) await expect(card).toContainText("4 successes");
          else expect(await card.innerHTML()).not.toMatch(/success|grani-die|Blood/);
        }
      }
    });
  });
});

test.describe("with Dice So Nice", () => {
  test.use({ diceSoNice: true });

  test("a scene's dice are shown once, and their result waits for them", async ({ table }) => {
    const { ann, bob } = await seatTwo(table);
    await frame(ann);
    await table.queueDice(ann, [5, 3]);
    const land = await table.holdDice(bob);
    await press(ann, "Call the conflict");
    await expect.poll(() => table.animatedDice(bob)).toMatchObject([{ faces: [5, 3] }]);
    await expect(panelOf(bob).locator(".grani-die")).toHaveCount(0);
    await land();
    await expect(mainButton(panelOf(bob), "Declare the goal")).toBeVisible();

    await panelOf(ann).locator('[data-control^="mend-"]').last().click();
    await control(ann, "editor").fill("She steps aboard.");
    await control(ann, "confirm").click();
    await expect(lastCard(bob)).toContainText("She steps aboard.");
    expect(await table.animatedDice(bob)).toHaveLength(1);
  });
});

test("a scene is copied and saved in either markup, with the narration as text", async ({ table }) => {
  const { ann } = await seatTwo(table);
  await direct(ann, { title: "Ёж: a/b?", stage: "# 2*3*4 [seal=red]claim[/seal] <b>" });
  await control(panelOf(ann), "book").click();
  await control(ann, "book-scene").check();
  const cases = [
    ["markdown", /^Ёж.+\.md$/, String.raw`\[seal=red\]claim\[/seal\] \<b\>`],
    ["bbcode", /^Ёж.+\.txt$/, "[\u2060seal=red]claim[\u2060/seal] <b>"],
  ] as const;
  for (const [format, fileName, narration] of cases) {
    await control(ann, `format-${format}`).click();
    await control(ann, "copy").click();
    const copied = () => ann.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain(narration);
    const [download] = await Promise.all([ann.waitForEvent("download"), control(ann, "save").click()]);
    expect(download.suggestedFilename()).toMatch(fileName);
    expect(readFileSync(await download.path(), "utf8")).toBe(await copied());
  }
});

test("the sheet's roll, dragged to the hotbar, rolls freely and then for the scene", async ({ table }) => {
  const { ann } = await seatTwo(table);
  const slot = ann.locator('#hotbar [data-slot="1"]');
  const sheet = await openSheet(ann, "Agata");
  await control(sheet, "roll").dragTo(slot);
  await expect.poll(() => ann.evaluate(() => Object.keys(game.user.hotbar))).toEqual(["1"]);
  await closeWindow(sheet);
  await table.queueDice(ann, [3, 6, 2, 4]);
  await posting(ann, () => slot.click());
  await expect(faces(lastCard(ann))).toHaveText([/6/, /4/, /[23]/, /[23]/]);

  await direct(ann, { kind: "introduction" });
  await cardAsking(ann, "Roll 4d10");
  await table.queueDice(ann, [1, 10, 10, 10]);
  await posting(ann, () => slot.click());
  await cardAsking(ann, "Take the outcomes");
  await slot.click();
  await expect(toasts(ann)).toContainText("not for a roll");
});

test("in Russian, with long names, nothing overflows or lacks contrast in either theme", async ({ table }) => {
  const long = { ...AGATA, name: "Агата Достопочтеннейшая-Солеварова, проводница караванов юга" };
  const { ann, bob } = await seatTwo(table, { lang: "ru" }, [long, { ...BORIS, name: "Борис" }]);
  await frame(ann, "Остов парома", "Кому достанется карта колодцев?");
  await table.queueDice(ann, [5, 3, 8, 10]);
  await table.queueDice(bob, [2, 7, 9, 9]);
  for (const [index, page] of [ann, bob, ann, bob, ann, ann, bob, bob, bob, ann].entries()) {
    await expect(mainButton(desk(page))).toBeVisible();
    const spilling = await page
      .locator(".grani *")
      .evaluateAll((elements) =>
        elements
          .filter(
            (element) =>
              element.getBoundingClientRect().right > element.closest(".grani")!.getBoundingClientRect().right + 1,
          )
          .map((element) => element.outerHTML.slice(0, 80)),
      );
    expect(spilling).toEqual([]);
    if (index === 5 || index === 9) expect(await axeFaultsInBothThemes(page, ".grani")).toEqual([]);
    await playPlainly(page, desk(page));
  }
  await expect(cards(bob).last()).toContainText("Сцена окончена.");
});
