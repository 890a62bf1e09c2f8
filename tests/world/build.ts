import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../../tools/build/files.ts";
import { forFoundry, LANGUAGES, readStrings } from "../../tools/build/strings.ts";
import { compileTemplates } from "../../tools/build/templates.ts";
import { readPacks } from "../../tools/packs/index.ts";

/** These keep nothing of a tab's, so they are loaded once for all tabs. Turndown's build for browsers would need a page. */
const SHARED_LIBRARIES = ["handlebars/runtime", "hyphen/ru", "minisearch", "turndown", "typograf", "valibot"];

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
      rollupOptions: { external: SHARED_LIBRARIES, output: { codeSplitting: false } },
      lib: { entry: "tests/world/app.ts", formats: ["cjs"], fileName: () => "app.js" },
    },
  });
  const strings = Object.fromEntries(LANGUAGES.map((language) => [language, forFoundry(readStrings(language))]));
  const packs = Object.fromEntries(readPacks().map(({ name, documents }) => [name, documents]));
  writeFileSync(join(folder, "shipped.json"), JSON.stringify({ strings, packs }));
  provide("built", folder);
  return () => rmSync(folder, { recursive: true });
}
