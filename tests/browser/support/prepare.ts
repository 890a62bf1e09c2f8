import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../../../tools/paths.ts";
import { findChromium } from "./chromium.ts";

const SOURCES = ["src", "templates", "styles", "lang", "packs", "tools", "system.json"];
const BUILT = ["dist/system.json", "lib/preview/client.js"];

function changedAt(name: string): number {
  const path = join(paths.root, name);
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inner = stats.isDirectory() ? readdirSync(path).map((child) => changedAt(join(name, child))) : [];
  return Math.max(stats.mtimeMs, ...inner);
}

/** Makes sure that there is a browser, and that the tests never run against a stale build. */
export default function prepare(): void {
  if (!findChromium()) {
    throw new Error(
      'No Chromium was found. Install one with "npx playwright install chromium" or "sudo apt-get install chromium", ' +
        "or set CHROMIUM to its path.",
    );
  }
  if (Math.max(...SOURCES.map(changedAt)) > Math.min(...BUILT.map(changedAt))) {
    execSync("npm run --silent build", { cwd: paths.root, stdio: "inherit" });
  }
}
