import type { Page } from "@playwright/test";
import axeCore, { type RunOptions } from "axe-core";

export const STORY = "#grani-story .grani-layout";

/** All that another theme or palette can change. */
export const COLOURS: RunOptions = { runOnly: ["color-contrast", "link-in-text-block"] };
export const WCAG_AA: RunOptions = { runOnly: ["wcag2a", "wcag2aa"] };

/** axe is large, so each page, and each frame in it, gets it once. */
export async function loadAxe(page: Page): Promise<void> {
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => "axe" in globalThis))) await frame.evaluate(axeCore.source);
}

/** What axe finds in all that matches the selector. */
export async function axeFaults(page: Page, selector = STORY, options: RunOptions = {}): Promise<string[]> {
  await loadAxe(page);
  return page.evaluate(
    async ([within, given]) => {
      const { violations } = await globalThis.axe.run(within, { ...given, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    },
    [selector, options] as const,
  );
}

export const setTheme = (page: Page, theme: "light" | "dark"): Promise<void> =>
  page.evaluate((name) => {
    for (const themed of document.querySelectorAll("body, #interface"))
      themed.className = themed.className.replace(/theme-\w+/, name);
  }, `theme-${theme}`);

/** Leaves the page in the dark theme, which is where a seat begins. */
export async function axeFaultsInBothThemes(page: Page, selector: string, options?: RunOptions): Promise<string[]> {
  await setTheme(page, "light");
  const inLight = await axeFaults(page, selector, options);
  await setTheme(page, "dark");
  const inDark = await axeFaults(page, selector, COLOURS);
  return [...inLight, ...inDark.map((fault) => `in the dark theme, ${fault}`)];
}
