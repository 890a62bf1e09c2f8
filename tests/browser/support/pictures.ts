import type { Locator, Page } from "@playwright/test";

/** Saves a picture for the docs in one language. */
export const shooter = (lang: string) => (name: string, part: Locator | Page) =>
  part.screenshot({ path: `docs/images/${name}.${lang}.png`, style: "#notifications { display: none }" });
