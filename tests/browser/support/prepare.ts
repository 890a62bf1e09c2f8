import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../../tools/paths.ts";
import { findChromium } from "./chromium.ts";

const SYSTEM_SOURCES = ["src", "templates", "styles", "lang", "packs", "tools/build", "tools/packs", "system.json"];
const TOOL_SOURCES = ["tools/preview", "tools/cli", "tools/build-tools.ts"];

function changedAt(name: string): number {
  const path = join(paths.root, name);
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inner = stats.isDirectory() ? readdirSync(path).map((child) => changedAt(join(name, child))) : [];
  return Math.max(stats.mtimeMs, ...inner);
}

const isStale = (built: string, sources: string[]) => Math.max(...sources.map(changedAt)) > changedAt(built);

/** Makes sure that there is a browser, and that the tests never run against a stale build. */
export default async function prepare(): Promise<void> {
  if (!findChromium()) {
    throw new Error(
      'No Chromium was found. Install one with "npx playwright install chromium" or "sudo apt-get install chromium-headless-shell", ' +
        "or set CHROMIUM to its path.",
    );
  }
  if (isStale("dist/system.json", SYSTEM_SOURCES)) {
    await (await import("../../../tools/build/system.ts")).buildSystem(paths.system);
  }
  if (isStale("lib/cli.js", TOOL_SOURCES)) await (await import("../../../tools/build-tools.ts")).buildTools();
}
