import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell comes first: a full browser starts several more processes for every seat.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** Keeps the browser from calling home. */
export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const placesOf = (name: string) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

export const findProgram = (name: string): string | undefined => placesOf(name).find((path) => existsSync(path));

/** The CHROMIUM setting, else a browser on the PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const onPath = NAMES.flatMap(placesOf);
  const candidates = process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : [...onPath, chromium.executablePath(), ...USUAL_PLACES];
  return candidates.find((path) => existsSync(path));
}
