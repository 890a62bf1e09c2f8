import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.ts";

// Apart from `npm test`, since each install downloads the dependencies anew.
export default defineConfig(shared, {
  testDir: ".",
  // Outside the checkout, or Node would find a missing dependency in our own node_modules.
  outputDir: join(tmpdir(), "grani-installs"),
  globalSetup: "../browser/support/prepare.ts",
  timeout: 600_000,
  workers: 1,
});
