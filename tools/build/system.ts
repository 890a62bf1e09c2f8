import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { compileString } from "sass";
import { build } from "vite";
import { buildPacks } from "../packs/index.ts";
import { buildEmblems } from "./emblems.ts";
import { filesIn, ROOT } from "./files.ts";
import { forFoundry, LANGUAGES, readStrings } from "./strings.ts";

const readJson = (file: string) => JSON.parse(readFileSync(join(ROOT, file), "utf8")) as Record<string, unknown>;

function buildStyles(dist: string): void {
  const files = filesIn("styles", ".scss").filter((file) => !/(^|\/)_/.test(file));
  const sharedFirst = files.sort((a, b) => Number(b.startsWith("shared/")) - Number(a.startsWith("shared/")));
  const entry = sharedFirst.map((file, index) => `@use "${file}" as s${index};`).join("\n");
  const { css } = compileString(entry, { loadPaths: [join(ROOT, "styles")], style: "compressed" });
  writeFileSync(join(dist, "grani.css"), css);

  const { resolve } = createRequire(import.meta.url);
  for (const [, font = ""] of css.matchAll(/fonts\/([\w-]+\.woff2)/g)) {
    cpSync(resolve(`@fontsource/pt-serif/files/${font}`), join(dist, "fonts", font));
  }
  cpSync(resolve("@fontsource/pt-serif/LICENSE"), join(dist, "fonts", "LICENSE"));
}

function buildStrings(dist: string): void {
  mkdirSync(join(dist, "lang"));
  for (const language of LANGUAGES) {
    writeFileSync(join(dist, "lang", `${language}.json`), JSON.stringify(forFoundry(readStrings(language)), null, 1));
  }
}

/** The importer's worker is a bundle of its own, since the system's shared chunk needs Foundry to load. */
const buildReader = (dist: string) =>
  build({
    root: ROOT,
    configFile: false,
    base: "./",
    logLevel: "warn",
    publicDir: false,
    build: {
      outDir: join(dist, "reader"),
      emptyOutDir: true,
      license: { fileName: "THIRD-PARTY.md" },
      modulePreload: false,
      target: "es2023",
      // The tables of encodings.
      chunkSizeWarningLimit: 1500,
      rolldownOptions: {
        input: join(ROOT, "src/importer/worker.ts"),
        output: { entryFileNames: "worker.mjs", chunkFileNames: "[name]-[hash].mjs" },
      },
    },
  });

/** Makes `dist` a complete system folder. */
export async function buildSystem(dist: string): Promise<void> {
  await build({ root: ROOT, build: { outDir: dist } });
  await buildReader(dist);
  buildStyles(dist);
  buildStrings(dist);
  buildEmblems(dist);
  for (const name of ["art", "templates/sheets", "LICENSE"])
    cpSync(join(ROOT, name), join(dist, name), { recursive: true });
  const manifest = {
    ...readJson("system.json"),
    version: readJson("package.json").version,
    ...(await buildPacks(dist)),
  };
  writeFileSync(join(dist, "system.json"), JSON.stringify(manifest, null, 2));
}
