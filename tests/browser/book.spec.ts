import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { paths } from "../../tools/paths.ts";
import { axeFaults } from "./support/axe.ts";
import { panelOf } from "./support/controls.ts";
import { DEMO } from "./support/demo-story.ts";
import { control } from "./support/edges-scene.ts";
import { expect, test } from "./support/fixtures.ts";
import { shooter } from "./support/pictures.ts";
import { move, storyOf, write } from "./support/story.ts";

const proofOf = (page: Page) => storyOf(page).frameLocator("iframe").locator("main");

async function beginEditing(page: Page): Promise<void> {
  await control(panelOf(page), "book").click();
  await control(page, "book-edit").click();
  await expect(proofOf(page).locator("h1")).toBeVisible();
}

async function setLine(page: Page, label: string, words: string): Promise<void> {
  const field = storyOf(page).getByLabel(label, { exact: true }).first();
  await field.fill(words);
  await field.blur();
  await expect(proofOf(page)).toContainText(words.split(",")[0]);
}

async function download(page: Page, format: string, path: string): Promise<string> {
  await control(page, `format-${format}`).click();
  const [file] = await Promise.all([page.waitForEvent("download"), control(page, "save").click()]);
  await file.saveAs(path);
  return file.suggestedFilename();
}

async function writeInto(page: Page, opener: string, words: string): Promise<void> {
  await control(storyOf(page), opener).click();
  await storyOf(page).locator("textarea").fill(words);
  await move(page, storyOf(page).locator('[data-control$="-save"]'));
  await expect(proofOf(page)).toContainText(words.slice(-12));
}

test("the table edits its book beside the pages as they will read, and the story stays as it was", async ({
  table,
}, info) => {
  await table.loadWorld(paths.demoWorld("en"));
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  await control(bob, "open-panel").click();
  for (const page of [ann, bob]) await beginEditing(page);
  await setLine(ann, "Dedication", "For the bear");
  await expect(proofOf(bob)).toContainText("For the bear");

  for (const page of [ann, bob]) await control(storyOf(page), "next-gap").click();
  await expect(proofOf(ann)).toContainText("Chapter one");
  const gap = storyOf(ann).locator(".grani-piece--gap");
  const gaps = await gap.count();
  await writeInto(ann, (await gap.locator("button").first().getAttribute("data-control"))!, "The thicket stayed wild.");
  await expect(gap).toHaveCount(gaps - 1);

  const bobs = (page: Page) => storyOf(page).locator(".grani-piece", { hasText: "I produce the bacon" });
  await expect(control(bobs(ann), "reword-")).toHaveCount(0);
  await writeInto(bob, (await control(bobs(bob), "reword-").getAttribute("data-control"))!, "Out comes the bacon.");
  await expect(proofOf(ann)).toContainText("Out comes the bacon.");
  await expect(proofOf(ann)).not.toContainText("I produce the bacon");
  expect(await axeFaults(ann)).toEqual([]);
  await ann.screenshot({ path: info.outputPath("editing.png") });

  await panelOf(ann).getByRole("button", { name: DEMO.en.first.title }).click();
  await expect(storyOf(ann)).toContainText("I produce the bacon");
  await expect(storyOf(ann)).not.toContainText("The thicket stayed wild.");
});

test("the world's pictures go into the file, and the dialog names those that cannot", async ({
  table,
  browser,
}, info) => {
  table.problems.allow(/404/);
  await table.loadWorld(paths.demoWorld("en"));
  const ann = await table.join("Ann");
  const cellar = "![The cellar](systems/grani/art/background.webp)";
  await write(ann, `${cellar}\n\n![A lost map](maps/lost.png)\n\n${cellar}\n\nAnd that was all there was to see.`);
  await control(panelOf(ann), "book").click();
  expect(await download(ann, "epub", info.outputPath("book.epub"))).toBe("The Tsar Is Not a Bear.epub");
  await expect(ann.locator("#grani-book")).toContainText(/only their captions: A lost map/);
  await ann.screenshot({ path: info.outputPath("dialog.png") });
  const jpeg = unzipSync(readFileSync(info.outputPath("book.epub")))["book/pictures/0.jpg"];
  expect([...jpeg.subarray(0, 2)]).toEqual([0xff, 0xd8]);

  await download(ann, "html", info.outputPath("book.html"));
  const reader = await (await browser.newContext({ offline: true })).newPage();
  await reader.goto(pathToFileURL(info.outputPath("book.html")).href);
  const heights = await reader.getByAltText("The cellar").evaluateAll((all) => all.map((image) => image.clientHeight));
  expect(heights[0]).toBeGreaterThan(100);
  expect(heights).toEqual([heights[0], heights[0]]);
  await expect(reader.getByText("A lost map")).toBeVisible();
  const fonts = await reader.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status));
  expect(fonts).toContain("loaded");
  await reader.context().close();
});

test.describe("remake", () => {
  test.skip(!process.env.REMAKE, "Writes to the repository, so it runs only on request");

  for (const lang of ["en", "ru"] as const) {
    test(`the ${lang} book`, async ({ table, browser }, info) => {
      const { labels, authors, dedication, passage } = DEMO[lang].book;
      await table.loadWorld(paths.demoWorld(lang));
      const ann = await table.join("Ann", { lang, theme: "light" });
      await beginEditing(ann);
      await setLine(ann, labels.authors, authors);
      await setLine(ann, labels.dedication, dedication);
      await control(storyOf(ann), "next-gap").click();
      const fill = storyOf(ann).locator(".grani-piece--gap").last().locator("button").first();
      await writeInto(ann, (await fill.getAttribute("data-control"))!, passage);
      await control(storyOf(ann), "book-download").click();
      await control(ann, "book-names").check();
      const reader = await browser.newPage({ viewport: { width: 1200, height: 600 } });
      for (const style of ["play", "prose"]) {
        await control(ann, `style-${style}`).click();
        await download(ann, "html", info.outputPath(`${style}.html`));
        await reader.goto(pathToFileURL(info.outputPath(`${style}.html`)).href);
        await reader.pdf({ path: info.outputPath(`${style}.pdf`), preferCSSPageSize: true });
      }
      const printed = info.outputPath("prose.pdf");
      const texts = execFileSync("pdftotext", [printed, "-"]).toString().split("\f");
      const chapter = texts.findLastIndex((text) => text.includes(DEMO[lang].first.question)) + 1;
      const images = [1, chapter, chapter + 1].map((page) => {
        const png = execFileSync("pdftoppm", ["-png", "-r", "110", "-f", `${page}`, "-l", `${page}`, printed]);
        return `<img height="700" src="data:image/png;base64,${png.toString("base64")}">`;
      });
      await reader.setContent(
        `<div style="display:flex;width:max-content;gap:2px;padding:20px;background:#2b2522">${images.join("")}</div>` +
          `<style>img:first-child{margin-right:18px}</style>`,
      );
      await shooter(lang)("book", reader.locator("div"));
    });
  }
});
