import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../tools/paths.ts";
import { control, hostGame, openPanel, panelOf } from "./support/controls.ts";
import { expect, test } from "./support/fixtures.ts";
import { openLatest, savedWorld } from "./support/format-2.ts";
import { composerOf, move } from "./support/story.ts";

test("the system is a handful of files, and none but start-up's is needed by another", () => {
  const folder = join(paths.system, "chunks");
  const files = readdirSync(folder).filter((file) => file.endsWith(".mjs"));
  const nameOf = (file: string) => file.replace(/-[\w-]{8}\.mjs$/, "");
  const startUp = ["rolldown-runtime", "system"];
  expect(files.map(nameOf).sort()).toEqual(
    [...startUp, "after-pie", "edges", "heroes", "pool", "book", "importer", "self-check"].sort(),
  );
  // A chunk that failed to load can be fetched again, but not one that another chunk imports.
  for (const file of files) {
    const imports = readFileSync(join(folder, file), "utf8").matchAll(/(?:from|import)"\.\/([^"]+)"/g);
    for (const [, imported] of imports) expect(startUp, file).toContain(nameOf(imported));
  }
});

test("a first move takes 12 requests or fewer for code, templates, strings and styles", async ({ table }) => {
  await table.restart({ world: savedWorld("edges") });
  const bob = await table.join("Bob", { lang: "ru" });
  await openLatest(bob);
  await move(bob, control(composerOf(bob), "scene-go"));
  const fetched = await bob.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const ours = fetched.filter((url) => /systems\/grani\/.*\.(mjs|css|json|hbs)/.test(url));
  expect(ours.join()).toContain("chunks/edges-");
  expect(ours.length, ours.join("\n")).toBeLessThanOrEqual(12);
});

test("a chunk that fails to load is tried again: by itself once, and then whenever it is asked for", async ({
  table,
}) => {
  table.expectError(/Failed to (load resource|fetch dynamically)/);
  const host = await hostGame(table, "heroes");
  await host.route("**/chunks/heroes-*", (route) => route.abort(), { times: 1 });
  await table.reload(host);
  await expect(control(await openPanel(host), "shipped-adventure")).toBeVisible();
  expect(await table.notifications(host)).toEqual([]);

  await host.route("**/chunks/book-*", (route) => route.abort(), { times: 2 });
  await control(panelOf(host), "book").click();
  await expect.poll(() => table.notifications(host)).toHaveLength(1);
  await control(panelOf(host), "book").click();
  await expect(control(host, "format-bbcode")).toBeVisible();
});
