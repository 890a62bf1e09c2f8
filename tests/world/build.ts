import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../../tools/build/files.ts";
import { forFoundry, LANGUAGES, readStrings } from "../../tools/build/strings.ts";
import { compileTemplates } from "../../tools/build/templates.ts";
import { readPacks } from "../../tools/packs/index.ts";

/** Bundles `app.ts` once for all tests, so that each tab can run a copy of its own, as it would in a browser. */
export default async function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "grani-world-"));
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "error",
    plugins: [compileTemplates()],
    build: {
      outDir: folder,
      minify: false,
      // Its build for browsers needs a page, so the tabs share the one for Node.
      rollupOptions: { external: ["turndown"], output: { globals: { turndown: "Turndown" } } },
      lib: { entry: "tests/world/app.ts", formats: ["iife"], name: "app", fileName: () => "app.js" },
    },
  });
  const strings = Object.fromEntries(LANGUAGES.map((language) => [language, forFoundry(readStrings(language))]));
  const packs = Object.fromEntries(readPacks().map(({ name, documents }) => [name, documents]));
  writeFileSync(join(folder, "shipped.json"), JSON.stringify({ strings, packs }));
  provide("built", folder);
  return () => rmSync(folder, { recursive: true });
}
