import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { control, openPanel } from "./controls.ts";

/** The worlds that version 0.2.0 saved, and what it showed of them. */

const read = (file: string) => readFileSync(new URL(`../../fixtures/format-2/${file}`, import.meta.url));

export const savedWorld = (name: string) => JSON.parse(gunzipSync(read(`${name}.json.gz`)).toString());

export const shownIn = (name: string) => JSON.parse(read(`${name}-shown.json`).toString());

/** The story opens at the first unread post, which may be some scenes back. */
export async function openLatest(page: Page): Promise<void> {
  const panel = await openPanel(page);
  await expect(control(panel, "show-dice")).toBeVisible();
  if (await control(panel, "to-last").isVisible()) await control(panel, "to-last").click();
}
