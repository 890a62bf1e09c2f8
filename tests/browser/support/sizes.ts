import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { logPages } from "./stored-logs.ts";

/** The bytes of our scripts (gzipped) and styles that a page has fetched: by default, those needed for its Story button. */
export async function startUpSizes(
  page: Page,
  scripts = /grani\.mjs|system-|runtime-/,
): Promise<{ script: number; style: number }> {
  await page.locator("#grani-launcher button").waitFor();
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const sizes = { script: 0, style: 0 };
  for (const url of new Set(urls.filter((name) => /systems\/grani\/.*\.(mjs|css)/.test(name)))) {
    const body = await (await page.request.get(url)).body();
    if (url.includes(".css")) sizes.style += body.length;
    else if (scripts.test(url)) sizes.script += gzipSync(body).length;
  }
  return sizes;
}

/** The bytes that each message stores, less those of the narration in it. */
export function messageSizes(world): number[] {
  return world.messages.map((message) => {
    const { log, step } = JSON.parse(message.flags.grani?.card.data ?? "{}");
    const entry = logPages({ world }).find((page) => page.flags.grani.log === log)?.flags.grani.entries[step];
    const narration = (entry && JSON.parse(entry).text) ?? "";
    return Buffer.byteLength(JSON.stringify(message)) - Buffer.byteLength(narration);
  });
}
