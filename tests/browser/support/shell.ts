import type { Locator, Page } from "@playwright/test";

/** Ways to the parts of Foundry's own interface. */

type Tab = "chat" | "actors" | "items" | "journal" | "tables" | "compendium" | "settings";

/** Every card in the sidebar's chat log, oldest first. */
export const cards = (page: Page): Locator => page.locator("#chat .chat-log .chat-message");

export const lastCard = (page: Page): Locator => cards(page).last();

/** The cards that float beside the sidebar while it shows another tab. */
export const notifiedCards = (page: Page): Locator => page.locator("#chat-notifications .chat-message");

export const toasts = (page: Page): Locator => page.locator("#notifications .notification");

export async function openTab(page: Page, tab: Tab): Promise<Locator> {
  await page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
  return page.locator(`#sidebar #${tab}`);
}

/** Types in the chat box: text, or a command such as "/r 2d6". */
export async function say(page: Page, text: string): Promise<void> {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

/** Chooses who sees this user's rolls, in the terms of whichever generation is running. */
export const setRollMode = (page: Page, audience: "public" | "gm" | "blind" | "self"): Promise<void> =>
  page.evaluate(async (mode) => {
    if (game.release.generation >= 14) await game.settings.set("core", "messageMode", mode);
    else await game.settings.set("core", "rollMode", `${mode}roll`);
  }, audience);

/** On a GM's page. */
export const clearChat = (page: Page): Promise<void> =>
  page.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));

/** Opens the sheet of an actor, by name or id, and gives its window. */
export async function openSheet(page: Page, actor: string): Promise<Locator> {
  const id = await page.evaluate(async (wanted) => {
    const found = game.actors.get(wanted) ?? game.actors.getName(wanted);
    if (!found) throw new Error(`There is no actor "${wanted}".`);
    return (await found.sheet.render({ force: true })).id;
  }, actor);
  return page.locator(`[id="${id}"]`);
}

/** Opens a compendium such as "grani.items-en", and gives its window. */
export async function openPack(page: Page, pack: string): Promise<Locator> {
  await (await openTab(page, "compendium")).locator(`[data-pack="${pack}"]`).click();
  return page.locator(".compendium-directory").last();
}

/** On a GM's page: creates an actor that the named players own, and gives its id. */
export const createActor = (page: Page, data: object, owners: string[] = []): Promise<string> =>
  page.evaluate(
    async ([given, names]) => {
      const ownership = Object.fromEntries(names.map((name) => [game.users.getName(name).id, 3]));
      return (await Actor.create({ type: "character", ownership: { default: 0, ...ownership }, ...given })).id;
    },
    [data, owners] as const,
  );

/** Drops Foundry's drag data on something, with no dragging, so that neither end need be in sight. */
export async function dropData(target: Locator, data: object): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", text);
    return transfer;
  }, JSON.stringify(data));
  await target.dispatchEvent("drop", { dataTransfer });
}

/** A compendium document's drag data. */
export const fromPack = (page: Page, pack: string, name: string): Promise<{ type: string; uuid: string }> =>
  page.evaluate(
    async ([id, wanted]) => {
      const { documentName, uuid } = (await game.packs.get(id).getDocuments()).find((each) => each.name === wanted);
      return { type: documentName, uuid };
    },
    [`grani.${pack}`, name],
  );
