import type { Locator, Page } from "@playwright/test";
import { paths } from "../../tools/paths.ts";
import * as edges from "./support/edges-table.ts";
import { clearChat, expect, inBothGenerations, lastCard, openSheet, test, type Table } from "./support/fixtures.ts";

/**
 * The preview's demo worlds, and the pictures in the guide and the README, are made by playing. To make them afresh:
 *
 *     REMAKE=1 npx playwright test edges-demo --grep remake && npm run format
 */

const { closeWindow, control, direct, make, panelOf, sketch, takeSeat } = edges;

const CAST = {
  en: [
    ["Agatha", "Keeper of the royal honey", "Cannot lie with a straight face", "Fears no beast", "Freedom"],
    ["Bram", "Junior Interpreter of the Growl", "Takes every bribe twice", "Always has a document", "Power"],
    ["Cora", "Captain of the palace watch", "Believes what she is told", "Keeps every promise", "Knowledge"],
  ],
  ru: [
    ["Агата", "Хранительница царского мёда", "Не умеет врать", "Не боится зверя", "Свобода"],
    ["Ефим", "Младший толкователь рыка", "Каждую взятку берёт дважды", "На всё есть бумага", "Власть"],
    ["Клим", "Начальник дворцовой стражи", "Верит на слово", "Всегда держит слово", "Знания"],
  ],
};
const GOALS = {
  en: [
    "Get Her Majesty back to the woods",
    "Rule the realm from behind the throne",
    "Find out who the tramp really is",
  ],
  ru: ["Вернуть Её Величество в лес", "Править царством из-за трона", "Выяснить, кто таков бродяга"],
};
/** One line for each move up to the climax. */
const NARRATION = {
  en: [
    "The key hangs behind the third barrel, just where I left it.",
    "A candle comes down the stairs, and I come after it, warrant in hand.",
    "",
    "“Keeper! At this hour? I shall have to write this down.”",
    "I tip the barrel across his path and run for the coal hatch.",
  ],
  ru: [
    "Ключ висит за третьей бочкой — там, где я его и оставила.",
    "По лестнице спускается свеча, а за ней и я, с предписанием в руке.",
    "",
    "«Хранительница! В такой час? Придётся занести в протокол».",
    "Опрокидываю бочку ему под ноги и бегу к угольному люку.",
  ],
};
const SPREADS = [
  [6, 4, 3, 3],
  [3, 5, 5, 3],
  [4, 2, 4, 6],
];

/** Ann, Bob and Cat sit at a table with a setting, its factions and their characters. Ann directs. */
async function setTheTable(table: Table, lang: "en" | "ru"): Promise<[Page, Page]> {
  const host = await table.join("Host", { lang });
  await control(host, `setting-tsar-bear.${lang}`).click();
  await expect(control(host, `setting-tsar-bear.${lang}`)).toHaveAttribute("aria-pressed", "true");
  await control(host, "finish-setup").click();
  const pages = [];
  for (const name of ["Ann", "Bob", "Cat"]) {
    pages.push(await table.join(name, { lang, viewport: { width: 1366, height: 1200 } }));
    await takeSeat(pages.at(-1)!);
  }
  // Ann goes last, so that she has missed nothing.
  for (const seat of [2, 1, 0]) {
    const [name, concept, flaw, virtue, motivation] = CAST[lang][seat]!;
    const given = { name, concept, flaw, virtue, motivation, goal: GOALS[lang][seat], parameters: SPREADS[seat] };
    await make(pages[seat]!, "character", given);
  }
  await expect(panelOf(pages[0]!).locator(".grani-pips--box").nth(2)).toBeAttached();
  await clearChat(host);
  await table.leave(host);
  await table.leave(pages[2]!);
  return [pages[0]!, pages[1]!];
}

/** The whole page: Ann's sheet, the panel and the chat, side by side. */
async function shootOverview(ann: Page, lang: "en" | "ru"): Promise<void> {
  await ann.setViewportSize({ width: 1366, height: 900 });
  const name = CAST[lang][0]![0]!;
  await openSheet(ann, name);
  await ann.evaluate((actor) => {
    game.actors.getName(actor).sheet.setPosition({ left: 216, top: 100, width: 440 });
    foundry.applications.instances.get("grani-panel").setPosition({ left: 672, top: 100, width: 378, height: 732 });
  }, name);
  await lastCard(ann).evaluate((card) => card.scrollIntoView({ block: "start" }));
  await ann.mouse.move(0, 400);
  await ann.screenshot({ path: `docs/images/overview.${lang}.png` });
}

inBothGenerations(() => {
  for (const lang of ["en", "ru"] as const) {
    test(`a newcomer to the ${lang} demo world rolls in two clicks`, async ({ table }) => {
      await table.loadWorld(paths.demoWorld(lang));
      const ann = await table.join("Ann", { lang });
      await expect(panelOf(ann)).toContainText(CAST[lang][0]![0]!);
      await control(ann, "open-scene").click();
      await control(panelOf(ann), "scene-go").click();
      await expect(lastCard(ann).locator(".grani-die").first()).toBeVisible();
      await expect(lastCard(ann)).toContainText({ en: /Waiting for Bob/, ru: /Жд[её]м.* Bob/ }[lang]);
    });
  }
});

test.describe("remake", () => {
  test.skip(!process.env.REMAKE, "Writes to the repository, so it runs only on request");

  for (const lang of ["en", "ru"] as const) {
    test(`the ${lang} table`, async ({ table }) => {
      const [ann, bob] = await setTheTable(table, lang);
      table.saveWorld(paths.demoWorld(lang));
      const shoot = (name: string, part: Locator) => part.screenshot({ path: `docs/images/edges-${name}.${lang}.png` });

      await shoot("panel", panelOf(ann));
      const sheet = await openSheet(ann, CAST[lang][0]![0]!);
      await shoot("sheet", sheet);
      await closeWindow(sheet);
      const creation = await sketch(ann, "character", { parameters: [6, 4, 3, 3] });
      await shoot("creation", creation);
      await closeWindow(creation);

      const words = {
        en: ["The honey cellar", "Who leaves with the key?"],
        ru: ["Медовый погреб", "Кто уйдёт с ключом?"],
      };
      await direct(ann, { title: words[lang][0], question: words[lang][1] });
      const wishes = {
        en: ["Slip out with it", "Catch her in the act"],
        ru: ["Ускользнуть с ним", "Поймать с поличным"],
      }[lang];
      await table.queueDice(ann, [5, 8, 3, 10]);
      await table.queueDice(bob, [4, 7]);
      for (const [move, page] of [ann, bob, ann, bob, ann].entries()) {
        await control(panelOf(page), "scene-narration").fill(NARRATION[lang][move]!);
        const wish = wishes.shift();
        if (wish) await panelOf(page).locator("input[type=text]").first().fill(wish);
        const before = await lastCard(page).getAttribute("data-message-id");
        await control(panelOf(page), "scene-go").click();
        for (const each of [ann, bob]) await expect(lastCard(each)).not.toHaveAttribute("data-message-id", before!);
      }
      await shoot("climax", lastCard(ann));
      await shootOverview(ann, lang);
    });
  }
});
