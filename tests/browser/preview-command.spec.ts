import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cards, expect, openPack, say, test } from "./support/fixtures.ts";

const command = (data: string, ...more: string[]) => ["lib/cli.js", "preview", "--no-open", "--data", data, ...more];

async function start(data: string, options: string[] = [], LC_ALL = "en_GB.UTF-8") {
  const child = spawn(process.execPath, command(data, "--port", "0", ...options), { env: { ...process.env, LC_ALL } });
  const [greeting] = await once(child.stdout, "data");
  const stop = async () => child.kill("SIGINT") && (await once(child, "exit"));
  return { url: new URL(/http:\S+/.exec(String(greeting))![0]), stop };
}

test("grani preview seats a newcomer as a player, and keeps the world", async ({ page }, { outputDir }) => {
  const first = await start(outputDir);
  try {
    await page.goto(first.url.origin);
    await page.waitForFunction(() => globalThis.game?.ready);
    expect(await page.evaluate(() => game.user.isGM)).toBe(false);
    await say(page, "Remember me");
    await expect(cards(page).last()).toContainText("Remember me");
    const rival = spawnSync(process.execPath, command(join(outputDir, "rival"), "--port", first.url.port));
    expect([rival.status, String(rival.stderr)]).toEqual([1, expect.stringContaining("is in use")]);
  } finally {
    await first.stop();
  }
  await expect(page.getByText("No connection. Reload the page.")).toBeVisible();

  const second = await start(outputDir);
  try {
    await page.goto(second.url.href);
    await page.getByRole("combobox", { name: "Seat" }).selectOption({ index: 0 });
    await page.waitForFunction(() => globalThis.game?.ready && game.user.isGM);
    await expect(cards(page).filter({ hasText: "Remember me" })).toHaveCount(1);
    await expect((await openPack(page, "grani.items-ru")).locator(".folder .entry").first()).toBeVisible();
  } finally {
    await second.stop();
  }
});

test("grani preview starts a new world in the computer's language, unless told another", async () => {
  const cases = [
    ["ru_RU.UTF-8", [], "Улита"],
    ["ru_RU.UTF-8", ["--lang", "en"], "Ulita"],
    ["de_DE.UTF-8", [], "Ulita"],
    ["de_DE.UTF-8", ["--lang", "ru"], "Улита"],
  ] as const;
  for (const [index, [locale, options, name]] of cases.entries()) {
    // Windows keeps its locale out of the environment.
    if (process.platform === "win32" && options.length === 0) continue;
    const data = test.info().outputPath(String(index));
    await (await start(data, [...options], locale)).stop();
    expect(readFileSync(join(data, "world.json"), "utf8")).toContain(name);
  }
});

test("grani preview explains bad input, and leaves a damaged world as it is", () => {
  const { outputDir } = test.info();
  const file = join(outputDir, "world.json");
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(file, '{"users": [');
  const cases = {
    "Cannot open the world": [],
    "whole number": ["--port", "http"],
    "13 or 14": ["--foundry", "12"],
    "en or ru": ["--lang", "de"],
  };
  for (const [message, options] of Object.entries(cases)) {
    const { status, stderr } = spawnSync(process.execPath, command(outputDir, ...options));
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining(message)]);
  }
  expect(readFileSync(file, "utf8")).toBe('{"users": [');
});

test("--game opens that game's table, and an unknown id lists the known ones", async () => {
  const data = test.info().outputPath("data");
  await (await start(data, ["--game", "heroes"])).stop();
  expect(JSON.parse(readFileSync(join(data, "world.json"), "utf8")).settings["grani.ruleset"]).toBe("heroes");
  const { status, stderr } = spawnSync(process.execPath, ["lib/cli.js", "preview", "--game", "chess"], {
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("edges, pool, afterPie, heroes")]);
});
