import type { Page } from "@playwright/test";

/** Joining a host's own Foundry. Written from public descriptions of its join page, and not yet tried against it. */

export const FOUNDRY_URL = process.env.FOUNDRY_URL?.replace(/\/?$/, "/");

export async function logIn(page: Page, name: string): Promise<void> {
  await page.goto(`${FOUNDRY_URL}join`);
  const field = page.locator("[name=userid], [name=username]").first();
  if ((await field.getAttribute("name")) === "username") await field.fill(name);
  else {
    // The page disables the option of a user who is already connected.
    await field.evaluate((select: HTMLSelectElement, label) => {
      const option = [...select.options].find(({ text }) => text.trim() === label);
      if (!option) throw new Error(`The world has no user "${label}".`);
      option.disabled = false;
      option.selected = true;
    }, name);
  }
  await field.evaluate((input: HTMLInputElement) => input.form?.requestSubmit());
  await page.waitForURL(/\/game(\?|$)/);
}

/** Runs in the page before Foundry starts. */
export function storeClientSettings({ lang, theme, interfaceTheme }: Record<string, string>): void {
  localStorage.setItem("core.language", JSON.stringify(lang));
  localStorage.setItem("core.noCanvas", "true");
  localStorage.setItem(
    "core.uiConfig",
    JSON.stringify({ colorScheme: { applications: theme, interface: interfaceTheme } }),
  );
}

/** The one world that the tests may empty. */
const TEST_WORLD = "grani-tests";

/** Runs on a GM's page. It refuses any world but the one made for the tests. */
export const emptyTestWorld = (page: Page): Promise<void> =>
  page.evaluate(async (id) => {
    if (game.world.id !== id) throw new Error(`The tests empty their world, so its id must be "${id}".`);
    for (const { key, namespace, scope, default: initial } of game.settings.settings.values()) {
      if (namespace === game.system.id && scope === "world") await game.settings.set(namespace, key, initial);
    }
    for (const user of game.users) await user.update({ character: null, flags: {}, hotbar: {} }, { recursive: false });
    for (const type of ["ChatMessage", "Actor", "Item", "JournalEntry", "RollTable", "Macro", "Folder"]) {
      await CONFIG[type].documentClass.deleteDocuments([], { deleteAll: true, graniDelete: true });
    }
  }, TEST_WORLD);
