import { gzipSync } from "node:zlib";
import { direct } from "../browser/support/edges-table.ts";
import { messageSizes } from "../browser/support/sizes.ts";
import { write } from "../browser/support/story.ts";
import { Table } from "../browser/support/table.ts";
import type { Figure } from "./figures.ts";

/** The code, templates, strings and styles of ours that a page has asked for. */
export async function fetched(page): Promise<{ url: string; body: Buffer }[]> {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const ours = urls.filter((url) => /systems\/grani\/.*\.(mjs|hbs|json|css)$/.test(new URL(url).pathname));
  return Promise.all(ours.map(async (url) => ({ url, body: await (await page.request.get(url)).body() })));
}

/** In Edges of Events, which is the largest of the games. */
export async function benchSizes(browser, seated, played): Promise<Figure[]> {
  const table = new Table(browser, { world: structuredClone(seated) });
  await table.open();
  const ann = await table.join("Ann");
  await direct(ann);
  await write(ann, "The ferry lists.");
  const files = await fetched(ann);
  await table.close();
  const gzipped = (ending: string) =>
    files.reduce((sum, { url, body }) => sum + (url.includes(ending) ? gzipSync(body).length : 0), 0) / 1000;
  return [
    { name: "Requests up to a first move", value: files.length, unit: "", target: "12 or fewer" },
    { name: "JavaScript up to a first move, gzipped", value: gzipped(".mjs"), unit: "KB", target: "under 200" },
    { name: "CSS, gzipped", value: gzipped(".css"), unit: "KB" },
    {
      name: "Largest message beyond its narration",
      value: Math.max(...messageSizes(played)) / 1000,
      unit: "KB",
      target: "under 2",
    },
  ];
}
