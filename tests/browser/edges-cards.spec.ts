import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { paths } from "../../tools/paths.ts";
import { forfeit,
  AGATA,
  BORIS,
  cardAsking,
  confirm,
  control,
  expectSheet,
  frame,
  mainButton,
  more,
  posting,
  prepareWorld,
  press,
  seatTwo,
} from "./support/edges-scene.ts";
import { closeWindow, direct, openPanel, panelOf } from "./support/edges-table.ts";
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

    await control(lastCard(ann), "mend-").click();
    await control(ann, "editor").fill("She steps aboard.");
    await control(ann, "confirm").click();
    await expect(lastCard(bob)).toContainText("She steps aboard.");
    expect(await table.animatedDice(bob)).toHaveLength(1);
  });
});

test("narration survives others' moves, a reload and a take-back, and stays text", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann, "O'Hara & Co <b>");
  const story = `<i>«Ёж»</i> [b]a<b[/b] [[1d6]] *x*\n\n${"A long road. ".repeat(1500)}The end.`;
  await (await more(desk(bob), "scene-editor")).click();
  await control(bob, "editor").fill(story);
  await posting(ann, () => control(desk(ann), "scene-speak").click());
  await expect(control(bob, "editor")).toBeFocused();
  await table.reload(bob);
  await expect(control(desk(bob), "scene-narration")).toHaveValue(story);
  await press(bob, "pass the word");
  await expect(lastCard(ann)).toContainText("<i>«Ёж»</i> [b]a<b[/b]");

  await control(desk(bob), "scene-take-back").click();
  await expect(lastCard(ann)).not.toContainText("A long road");
  await expect(control(desk(bob), "scene-narration")).toHaveValue(story);
  await press(bob, "pass the word");

  await posting(ann, () => control(desk(ann), "scene-peace").click());
  for (const page of [ann, bob]) await forfeit(page);
  await control(desk(ann), "scene-export").click();
  await expect(control(ann, "export")).toHaveValue(/^## O'Hara \\& Co \\<b\\>[^]*\\\*x\\\*[^]*The end\./);
  await control(ann, "format-bbcode").click();
  await expect(control(ann, "export")).toHaveValue(/\[b\]Boris\[\/b\]\n\n<i>«Ёж»<\/i> \[\u2060b\]/);
  await control(ann, "read").click();
  await expect(ann.locator(".journal-entry, .journal-sheet").last()).toContainText("<i>«Ёж»</i>");
  const chronicle = () =>
    bob.evaluate(() =>
      game.journal.find((entry) => entry.flags.grani?.role === "chronicle").pages.map((page) => page.name),
    );
  await expect.poll(chronicle).toEqual(["O'Hara & Co <b>"]);
});

test("the panel's chronicle is copied and saved in either markup, with the narration as text", async ({ table }) => {
  await table.loadWorld(paths.demoWorld("en"));
  const ann = await table.join("Ann");
  await direct(ann, { title: "Ёж: a/b?", stage: "# *Bold* [url=x]claim[/url] <b>" });
  await control(panelOf(ann), "chronicle").click();
  const cases = [
    ["markdown", /^Ёж.+\.md$/, String.raw`\# \*Bold\* \[url=x\]claim\[/url\] \<b\>`],
    ["bbcode", /^Ёж.+\.txt$/, "# *Bold* [\u2060url=x]claim[\u2060/url] <b>"],
  ] as const;
  for (const [format, fileName, narration] of cases) {
    await control(ann, `format-${format}`).click();
    await expect.poll(() => control(ann, "export").inputValue()).toContain(narration);
    const shown = await control(ann, "export").inputValue();
    await control(ann, "copy").click();
    await expect.poll(() => ann.evaluate(() => navigator.clipboard.readText())).toBe(shown);
    const [download] = await Promise.all([ann.waitForEvent("download"), control(ann, "save").click()]);
    expect(download.suggestedFilename()).toMatch(fileName);
    expect(readFileSync(await download.path(), "utf8")).toBe(shown);
  }
});

test("the sheet's roll, dragged to the hotbar, rolls freely and then for the scene", async ({ table }) => {
  await table.loadWorld(paths.demoWorld("en"));
  const ann = await table.join("Ann");
  const slot = ann.locator('#hotbar [data-slot="1"]');
  const sheet = await openSheet(ann, "Agatha");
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
  await cardAsking(ann, "Finish with no outcomes");
  await slot.click();
  await expect(toasts(ann)).toContainText("not for a roll");
});

test("standing orders, the sheet's roll, a skip and a revert", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  await posting(bob, async () => (await more(desk(bob), "noStakes-")).click());
  await table.queueDice(ann, [5, 3]);
  await press(ann, "Call the conflict");
  await table.queueDice(bob, [9, 9]);
  await press(bob, "Declare the goal");
  await table.leave(bob);

  // Bob has no stakes to set, so Ann's stakes and roll are one form.
  const card = await cardAsking(ann, "Roll 2d10");
  await control(card, "arsenal-").selectOption({ label: "−1 · Boris: flaw “Greedy”, for a fate token" });
  await control(card, "fifth-").selectOption({ label: "Spend “Full flask”" });
  await expect(card).toContainText(/win \d+%/);
  await (await more(card, "show-odds")).click();
  await expect(card).not.toContainText("%");
  await rollFromSheet(table, ann, [10, 10, 1]);
  await expect(control(desk(ann), "die-spare")).toHaveText("10");
  await press(ann, "Keep 3 successes");

  await expect(desk(ann)).toContainText("Waiting for Bob: the roll. Not online now.");
  await table.queueDice(ann, [9, 9]);
  await (await more(desk(ann), "scene-skip")).click();
  await ann.keyboard.press("Escape");
  for (const line of ["Winner: Agata", "Skips Bob"]) {
    await (await more(desk(ann), "scene-skip")).click();
    await posting(ann, () => confirm(ann));
    await expect(lastCard(ann)).toContainText(line);
  }
  await control(await cardAsking(ann, "outcomes"), "offer-weaken-0-").click();
  await press(ann, "Take the outcomes");
  await expect(lastCard(ann)).toContainText("Bob: fate tokens +1");
  await expectSheet(ann, "Agata", [6, 4, 3, 3], ["In debt"]);
  await expectSheet(ann, "Boris", [3, 4, 4, 4], ["Rested", "Lame"]);

  const panel = await openPanel(ann);
  await control(panel, "last-").locator("summary").first().click();
  await control(panel, "scene-revert").click();
  await posting(ann, () => confirm(ann));
  await expectSheet(ann, "Agata", [6, 4, 3, 3], ["Full flask", "In debt"]);
  await expectSheet(ann, "Boris", [4, 4, 4, 4], ["Rested", "Lame"]);
});

test("an illegal move gives its reason; a handed-over part plays on; abandoning takes everyone and spends nothing", async ({
  table,
}) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  await (await more(desk(bob), "scene-hand-over")).click();
  await posting(bob, () => bob.getByRole("button", { name: "→ Ann" }).click());
  await expect(lastCard(ann).getByRole("textbox", { name: "Your goal" })).toHaveCount(2);
  await press(ann, "Call the conflict");
  await (await more(desk(ann), "scene-hand-over")).click();
  await posting(ann, () => ann.getByRole("button", { name: "→ Bob" }).last().click());

  const card = await cardAsking(ann, "No stakes");
  await control(card, "raise-").check();
  await mainButton(card).click({ force: true });
  expect(await table.notifications(ann)).toContain("A raise needs a second goal.");
  await control(card, "raise-").uncheck();
  await control(card, "arsenal-").selectOption({ label: "+1 · Spend “Full flask”" });
  await press(ann, "Set the stakes");

  await posting(ann, async () => (await more(desk(ann), "scene-abandon")).click());
  await expect(desk(bob)).toContainText("Wants to abandon the scene: Ann.");
  await control(desk(bob), "scene-abandon").click();
  await confirm(bob);
  await expect(lastCard(ann)).toContainText("The scene was abandoned.");
  await expectSheet(ann, "Agata", [6, 4, 3, 3], ["Full flask", "In debt"]);
});

test("a scene outlives its card, a spent item, an actor and a user", async ({ table }) => {
  const { ann, bob, boris } = await seatTwo(table);
  await frame(ann);
  await press(ann, "Call the conflict");
  await press(bob, "Declare the goal");
  await table.leave(bob);
  const host = await table.join("Host");
  await host.evaluate(async (id) => {
    await game.messages.contents.at(-1).delete();
    await game.actors.getName("Agata").items.getName("Full flask").delete();
    await game.actors.get(id).delete();
    await game.users.getName("Bob").delete();
  }, boris);
  await table.leave(host);
  await table.reload(ann);
  await control(await cardAsking(ann, "No stakes"), "arsenal-").selectOption({ label: "+1 · Spend “Full flask”" });
  await press(ann, "Set the stakes");
  await expect(lastCard(ann)).toContainText("Boris");
  await expect(desk(ann)).toContainText("Waiting for Bob");
  const sizes = await ann.evaluate(() => game.messages.map((message) => JSON.stringify(message.toObject()).length));
  expect(Math.max(...sizes)).toBeLessThan(2000);
});

for (const theme of ["light", "dark"] as const) {
  test(`in Russian, with long names, nothing overflows or lacks contrast (${theme})`, async ({ table }) => {
    const long = { ...AGATA, name: "Агата Достопочтеннейшая-Солеварова, проводница караванов юга" };
    const { ann, bob } = await seatTwo(table, { lang: "ru", theme }, [long, { ...BORIS, name: "Борис" }]);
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
      if (index === 5 || index === 9) {
        const { violations } = await new AxeBuilder({ page }).include(".grani").analyze();
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
      }
      await press(page, "");
    }
    await expect(cards(bob).last()).toContainText("Сцена окончена.");
  });
}
