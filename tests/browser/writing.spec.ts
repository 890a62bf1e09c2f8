import { axeFaults } from "./support/axe.ts";
import { panelOf } from "./support/controls.ts";
import { control } from "./support/edges-scene.ts";
import { expect, test } from "./support/fixtures.ts";
import { openLatest, savedWorld } from "./support/format-2.ts";
import { composerOf, move, storyOf } from "./support/story.ts";

const PIXEL = Buffer.from("R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=", "base64");

async function atTheDesk(table, options = {}) {
  await table.restart({ world: savedWorld("heroes") });
  const host = await table.join("Host", options);
  await openLatest(host);
  return { host, box: control(composerOf(host), "scene-narration") };
}

test("keys, the toolbar and pasted italics write marks, and selected words can be quoted", async ({ table }) => {
  const { host, box } = await atTheDesk(table);
  await box.fill("The bell ");
  await box.press("Control+i");
  await host.keyboard.type("rings");
  await expect(box).toHaveValue("The bell *rings*");
  await box.evaluate((field) => field.setSelectionRange(4, 8));
  await control(composerOf(host), "tool-bold-").click();
  await expect(box).toHaveValue("The **bell** *rings*");
  await host.keyboard.press("Control+z");
  await expect(box).toHaveValue("The bell *rings*");
  await box.press("End");
  await box.evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", ", twice");
    clipboardData.setData("text/html", "<p>, <b>twice</b></p>");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await box.press("Control+Enter");
  const prose = storyOf(host).locator(".grani-prose").filter({ hasText: "The bell rings" });
  await expect(prose.locator("strong")).toHaveText("twice");

  await prose.locator("em").selectText();
  await control(storyOf(host), "quote-").click();
  await expect(box).toHaveValue(/^> \*\*.+:\*\* rings\n\n$/);
});

test("an uploaded picture shows, a missing one leaves its caption, and a spoiler opens by keyboard", async ({
  table,
}) => {
  const { host, box } = await atTheDesk(table);
  table.expectError(/404|gone\.png/);
  await box.fill("||Boo||\n![A lost map](worlds/gone.png)");
  await control(composerOf(host), "tool-picture-").click();
  const dialog = host.locator("#grani-picture");
  const [chooser] = await Promise.all([host.waitForEvent("filechooser"), control(dialog, "picture-upload").click()]);
  await chooser.setFiles({ name: "dot.gif", mimeType: "image/gif", buffer: PIXEL });
  await expect(control(dialog, "picture-address")).toHaveValue(/grani-pictures\/\w+\.gif$/);
  await control(dialog, "picture-caption").fill("A dot");
  await control(dialog, "confirm").click();
  await expect(box).toHaveValue(/A dot/);
  await move(host, control(composerOf(host), "post"));
  await expect(storyOf(host).getByAltText("A dot")).toHaveJSProperty("naturalWidth", 1);
  await expect(storyOf(host).getByText("A lost map")).toBeVisible();
  await storyOf(host).getByRole("button", { name: "Spoiler" }).press("Space");
  await expect(storyOf(host)).toContainText("Boo");
  expect(await axeFaults(host)).toEqual([]);
});

test("in the preparation a tool adds to what is being typed, and both are stored", async ({ table }) => {
  const { host } = await atTheDesk(table);
  await control(panelOf(host), "page-preparation").click();
  await control(storyOf(host), "prep-edit").click();
  const scene = storyOf(host).locator('details[data-control^="scenes-"]').first();
  await scene.locator("> summary").click();
  const box = scene.locator(".grani-writing textarea").first();
  await box.fill("A plover calls to");
  await control(scene, "tool-mention-").click();
  await control(host.locator("#grani-mention"), "call-").click();
  await expect.poll(() => JSON.stringify(table.world)).toMatch(/A plover calls to @\w+/);
  await control(scene, "tool-italic-").click();
  await host.keyboard.type("twice");
  await box.blur();
  await expect.poll(() => JSON.stringify(table.world)).toMatch(/A plover calls to @\w+ \*twice\*/);
});

test("a chat command asks first, and a field keeps a text that is too long", async ({ table }) => {
  const { host, box } = await atTheDesk(table);
  await box.fill("/me bows low");
  await control(composerOf(host), "post").click();
  await control(host.locator("#grani-confirm"), "cancel").click();
  await expect(storyOf(host)).not.toContainText("bows low");
  await control(composerOf(host), "post").click();
  await control(host.locator("#grani-confirm"), "confirm").click();
  await expect(storyOf(host)).toContainText("/me bows low");

  const [name, long] = [control(panelOf(host), "name-text"), "Zosima ".repeat(40)];
  await name.fill(long);
  for (const _ of [1, 2]) await control(panelOf(host), "name-add").click();
  await expect(name).toHaveValue(long);
  expect((await table.notifications(host)).at(-1)).toContain("up to 200 characters, and has 280");
  expect(JSON.stringify(table.world)).not.toContain("Zosima");
  await name.fill("Zosima");
  await move(host, control(panelOf(host), "name-add"));
});
