import { chmod, copyFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "vite";
import { paths } from "./paths.ts";

const shared = { configFile: false, root: paths.root, logLevel: "warn", publicDir: false } as const;

async function buildPreviewClient(): Promise<void> {
  await build({
    ...shared,
    build: {
      outDir: paths.previewClient,
      target: "es2023",
      modulePreload: false,
      // Left readable: class names matter to Foundry's hooks, and stack traces to whoever is debugging a test.
      minify: false,
      rolldownOptions: {
        input: { client: "tools/preview/client/main.ts", styles: "tools/preview/client/styles/index.css" },
        output: { entryFileNames: "[name].js", assetFileNames: "client.css", keepNames: true },
      },
    },
  });
  const handlebars = createRequire(import.meta.url).resolve("handlebars/dist/handlebars.min.js");
  await copyFile(handlebars, join(paths.previewClient, "handlebars.js"));
}

async function buildCommand(): Promise<void> {
  await build({
    ...shared,
    build: {
      ssr: "tools/cli/main.ts",
      outDir: paths.lib,
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: {
        checks: { ineffectiveDynamicImport: false },
        output: { entryFileNames: "cli.js", chunkFileNames: "cli-[name].js" },
      },
    },
  });
  await chmod(join(paths.lib, "cli.js"), 0o755);
}

/** Bundles the preview's client and the `grani` command into lib/. */
export async function buildTools(): Promise<void> {
  await buildPreviewClient();
  await buildCommand();
}
