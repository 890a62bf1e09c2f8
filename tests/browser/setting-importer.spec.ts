import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import iconv from "iconv-lite";
import { LIMITS } from "../../src/rules/setting/index.ts";
import { docx, numbered, ORCHARD, orchard, paragraph, read } from "../importer/support.ts";
import { axeFaults, WCAG_AA } from "./support/axe.ts";
import { control, hostWorld, openPanel } from "./support/edges-table.ts";
import { expect, test, toasts } from "./support/fixtures.ts";
import { copyToSidebar, factionNames, openImporter, openSetting, paste, worldCopies } from "./support/setting.ts";
import { seatTwo } from "./support/edges-scene.ts";
import { panelOf } from "./support/controls.ts";

async function openFile(page: Page, name: string, bytes: Uint8Array) {
  const chooser = page.waitForEvent("filechooser");
  await control(page, "file").click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
}

async function exported(page: Page, window: Locator) {
  const download = page.waitForEvent("download");
  await control(window, "export-setting").click();
  return read(readFileSync(await (await download).path(), "utf8")).module;
}

test("an author mends a warning, corrects a role, imports, invents a state, edits and exports", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  const text = "Fen\n\nOld wounds\n1. Limps\n3. Owes the miller";
  let importer = await openImporter(ann);
  await control(importer, "setting-text").fill(text);
  await expect(importer).toContainText("Line 5: “Old wounds” has a gap: no entry for 2.");
  await control(importer, "role-0").selectOption("flaws");

  await table.reload(ann);
  importer = await openImporter(ann);
  await expect(control(importer, "setting-text")).toHaveValue(text.replace("wounds", "wounds {flaws}"));
  await control(importer, "problem-0").click();
  await ann.keyboard.type("2. Owes the miller");
  await expect(importer).not.toContainText("has a gap");
  await control(importer, "import-setting").click();
  await expect(importer).toHaveCount(0);

  const window = await openSetting(bob);
  await control(window, "invent-state").click();
  await control(bob, "state-name").fill("Dry boots");
  await control(bob, "confirm").click();
  await expect(window.locator(".grani-tag", { hasText: "Dry boots" })).toBeVisible();
  const module = await exported(bob, window);
  expect(module.tables.map(({ role, name, entries }) => [role, name, entries.at(-1)?.text])).toEqual([
    ["flaws", "Old wounds", "Owes the miller"],
    ["positiveStates", "Positive states", "Dry boots"],
  ]);

  await control(window, "edit-setting").click();
  const field = control(bob, "setting-text");
  await field.fill((await field.inputValue()).replace("# Fen", "# The Long Fen"));
  await control(bob, "import-setting").click();
  await expect(await openPanel(ann)).toContainText("The Long Fen");
  expect(await exported(bob, window)).toEqual({ ...module, title: "The Long Fen" });
});

test("a module of 10,000 entries imports whole, and an edit reaches its roll table and journal entry", async ({
  table,
}) => {
  const host = await hostWorld(table);
  const names = numbered(Array.from({ length: LIMITS.entries - 1 }, (_, index) => `Name${index}`));
  const importer = await openImporter(host);
  await openFile(host, "fen.txt", Buffer.from(`Fen\n\nPlaces\n1. Mill\n\nNames\n${names}`));
  await control(importer, "import-setting").click();
  await expect(importer).toHaveCount(0);
  const copies = () =>
    host.evaluate(() => ({
      names: game.tables.getName("Fen: Names")?.results.size,
      places: game.tables.getName("Fen: Places")?.results.map(({ name }) => name),
      page: game.journal.getName("Fen")?.pages.getName("Places")?.text.content,
    }));
  await copyToSidebar(host);
  await expect.poll(copies).toMatchObject({ names: LIMITS.entries - 1, places: ["Mill"] });

  await control(await openSetting(host), "edit-setting").click();
  await control(host, "setting-text").evaluate((area: HTMLTextAreaElement) => {
    const start = area.value.indexOf("Mill");
    area.focus();
    area.setSelectionRange(start, start + "Mill".length);
  });
  await host.keyboard.insertText("Sluice");
  await control(host, "import-setting").click();
  await expect(control(host, "setting-text")).toHaveCount(0);
  await copyToSidebar(host);
  await expect
    .poll(copies)
    .toEqual({ names: LIMITS.entries - 1, places: ["Sluice"], page: expect.stringContaining("Sluice") });
});

test("an edit that crosses another player's asks before replacing it", async ({ table }) => {
  const [host, ann] = [await hostWorld(table), await table.join("Ann")];
  await expect(await paste(host, "Fen\n\nNames\n1. Ann")).toHaveCount(0);
  for (const [page, title] of [
    [host, "Moor"],
    [ann, "Marsh"],
  ] as const) {
    await control(await openSetting(page), "edit-setting").click();
    await control(page, "setting-text").fill(`${title}\n\nNames\n1. Ann`);
  }
  await control(host, "import-setting").click();
  await expect(ann.locator("#grani-story")).toContainText("Moor");
  await control(ann, "import-setting").click();
  await expect(ann.locator("#grani-confirm")).toContainText("Someone has changed this setting");
  await control(ann, "cancel").click();
  await expect(control(ann, "setting-text")).toHaveValue(/^Marsh/);
  await expect(host.locator("#grani-story")).toContainText("Moor");
});

test("files are opened or dropped, and the reader is fetched only when the importer opens", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  const fetched = () =>
    ann.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await fetched()).not.toMatch(/importer|reader|docx/);
  const importer = await openImporter(ann);
  await expect(importer).toBeVisible();
  expect(await fetched()).toMatch(/importer/);
  expect(await fetched()).not.toMatch(/docx/);

  const before = JSON.stringify(table.world);
  await openFile(ann, "scan.txt", Buffer.from("%PDF-1.7"));
  await expect(toasts(ann).last()).toContainText("scan.txt: PDF files cannot be read");
  await openFile(ann, "huge.md", new Uint8Array(LIMITS.fileBytes + 1));
  await expect(toasts(ann).last()).toContainText("the limit is 5 MB");
  await openFile(ann, "bomb.docx", docx("", { "word/media/a.bin": new Uint8Array(LIMITS.unpackedBytes + 1) }));
  await expect(toasts(ann).last()).toContainText("too large once unpacked");
  await control(importer, "setting-text").fill("Dear Bo, the fen is cold.");
  await expect(importer).toContainText("not a setting module");
  await expect(control(importer, "import-setting")).toHaveAttribute("aria-disabled", "true");
  expect(JSON.stringify(table.world)).toBe(before);

  await openFile(ann, "топь.docx", docx(["Топь", "Имена", "1. Ада", "2. Ёж"].map((text) => paragraph(text)).join("")));
  await control(ann, "confirm").click();
  await expect(importer.locator(".grani-title")).toHaveText("Топь");

  await control(importer, "setting-text").fill("");
  const dataTransfer = await ann.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "сад.txt"));
      return transfer;
    },
    [...Buffer.from(`\uFEFF${orchard()}`, "utf16le")],
  );
  await control(importer, "setting-text").dispatchEvent("drop", { dataTransfer });
  await expect(importer.locator(".grani-title")).toHaveText(ORCHARD.title);
});

test("a file's encoding is named, and the author can choose another", async ({ table }) => {
  const host = await hostWorld(table);
  const importer = await openImporter(host);
  await openFile(host, "топь.txt", iconv.encode("Топь\n\nИмена\n1. Таисья\n2. Дед Мартын\n3. Ивка", "koi8-r"));
  await expect(importer.locator(".grani-title")).toHaveText("Топь");
  await expect(control(importer, "encoding")).toHaveValue(/koi8/i);
  await control(importer, "encoding").selectOption("windows-1251");
  await expect(control(importer, "setting-text")).toHaveValue(/^фПРШ/);
});

test("markup and punctuation stay text everywhere", async ({ table }) => {
  const host = await hostWorld(table);
  const markup = '<img src=x onerror="window.ran=1"><i>a</i>';
  const names = ["St. Ann", "O'Hara & Co", "«Ёж»", "a<b", markup];
  const list = names.map((name) => `- ${name} — ${markup}`).join("\n");
  await expect(
    await paste(host, `${markup}\n\n${markup}\n\n## Factions\n${list}\n\n## ${markup}\n- ${markup}`),
  ).toHaveCount(0);
  await expect.poll(() => factionNames(host)).toEqual(names.toSorted());
  await copyToSidebar(host);
  expect((await worldCopies(host)).tables).toHaveLength(2);
  const window = await openSetting(host);
  await expect(window.locator(".grani-title")).toHaveText(markup);
  await control(window, "roll-table-0").click();
  await host.evaluate(async (title) => {
    for (const rollTable of game.tables) await rollTable.draw();
    await game.journal.getName(title).sheet.render({ force: true });
    await game.actors.getName(title).sheet.render({ force: true });
  }, markup);
  await expect(host.locator('img[src="x"]')).toHaveCount(0);
  expect(await host.evaluate(() => "ran" in globalThis)).toBe(false);
});

for (const [lang, theme] of [
  ["en", "dark"],
  ["ru", "light"],
] as const) {
  test(`the template imports with no warnings, in accessible windows (${lang}, ${theme})`, async ({ table }) => {
    await table.leave(await hostWorld(table));
    const ann = await table.join("Ann", { lang, theme });
    const violations = (id: string) => axeFaults(ann, `#${id} .grani`, WCAG_AA);
    const importer = await openImporter(ann);
    await control(importer, "useTemplate").click();
    await expect(importer.locator(".grani-setting-table")).toHaveCount(8);
    await expect(importer.locator(".grani-notice")).toHaveCount(0);
    expect(await violations("grani-importer")).toEqual([]);
    await control(importer, "import-setting").click();
    await expect(importer).toHaveCount(0);
    await expect.poll(() => factionNames(ann)).toHaveLength(2);
    await expect(await openSetting(ann)).toBeVisible();
    expect(await violations("grani-setting")).toEqual([]);
  });
}

test("a web page with a d66 table is pasted, and a scene is played in it", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  const importer = await openImporter(ann);
  const html = `<h1>Salt Fen</h1><img src="/never-fetched.png"><aside>Eels are sold here</aside><h2>Places</h2>
    <table><tr><th>d66<th>Result<tr><td>11–36<td>The drowned mill<tr><td>41–66<td>The <i>eel</i> market</table>`;
  await ann.evaluate(
    (page) => navigator.clipboard.write([new ClipboardItem({ "text/html": new Blob([page], { type: "text/html" }) })]),
    html,
  );
  await control(importer, "setting-text").press("ControlOrMeta+V");
  await expect(control(importer, "setting-text")).toHaveValue(/\| 41–66 \| The eel market \|/);
  await expect(importer.locator(".grani-notice")).toContainText("Eels are sold here");
  await control(importer, "import-setting").click();
  await expect(panelOf(bob)).toContainText("Salt Fen");
  await control(panelOf(ann), "idea-0").click();
  await control(panelOf(ann), "open-scene").click();
  await expect(panelOf(bob).locator("[data-region=story] h2")).toHaveText(/The drowned mill|The eel market/);
});

test("an author answers questions, and makes selected lines into a table", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann", { lang: "ru" });
  const importer = await openImporter(ann);
  const area = control(importer, "setting-text");
  await area.fill("# Топь\nСеть\nСапог\nВесло\n\nУла, Ивар\n\n## Недостатки\n1. Спесь\n3. Лень");
  await expect(importer.locator(".grani-notice")).toHaveCount(2);
  await control(importer, "answer-1-0").click();
  await control(importer, "answer-0-1").click();
  await expect(importer.locator(".grani-setting-table")).toHaveCount(2);
  await expect(importer.locator(".grani-notice")).toHaveCount(0);

  await area.evaluate((field: HTMLTextAreaElement) => {
    const start = field.value.indexOf("Ула");
    field.setSelectionRange(start, start + 3);
  });
  await control(importer, "make-lines").selectOption("names");
  await expect(control(importer, "role-1")).toHaveValue("names");
  await expect(control(importer, "make-lines")).toHaveValue("");
  await control(importer, "sample").click();
  await expect(importer.locator(".grani-tag", { hasText: /Ула|Ивар/ })).toBeInViewport();

  await area.fill("<h1>Топь</h1><h2>Гости (d66)</h2><table><tr><td>11-36<td>Монах<tr><td>41-66<td>Повар</table>");
  await control(importer, "entries-0").locator("summary b").click();
  await control(importer, "lines-0-0").click();
  await expect
    .poll(() =>
      area.evaluate((field: HTMLTextAreaElement) => field.value.slice(field.selectionStart, field.selectionEnd)),
    )
    .toBe("## Гости (d66)\n\n| 11-36 | Монах |\n| 41-66 | Повар |");
  await control(importer, "import-setting").click();
  await expect(importer).toHaveCount(0);
  await control(await openSetting(ann), "roll-table-0").click();
  await expect.poll(() => ann.evaluate(() => game.messages.contents.at(-1).rolls[0]?.formula)).toBe("1d6 * 10 + 1d6");
});

test("a title that is saved twice asks first, and a saved setting can be deleted", async ({ table }) => {
  const host = await hostWorld(table);
  const save = async (name: string, answer?: string) => {
    const importer = await openImporter(host);
    await control(importer, "setting-text").fill(`Fen\n\nNames\n1. ${name}`);
    await control(importer, "shelve").click();
    if (answer) await control(host, answer).click();
    await expect(importer).toHaveCount(0);
  };
  await save("Ann");
  await save("Bo", "replace");
  await save("Cy", "keepBoth");
  const removals = (await openSetting(host)).locator("[data-control^=remove-]");
  await expect(removals).toHaveCount(2);
  await removals.last().click();
  await control(host, "confirm").click();
  await expect(removals).toHaveCount(1);
  await host.locator("#grani-setting [data-control^=edit-]").click();
  await expect(control(host, "setting-text")).toHaveValue(/1\. Bo/);
});
