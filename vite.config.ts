import { defineConfig } from "vite";
import { retryChunks } from "./tools/build/chunks.ts";
import { compileTemplates } from "./tools/build/templates.ts";

// Foundry stores rolls and sheet choices under the names of their classes.
const keepNames = { class: true, function: false };

/** What `main.ts` imports. A chunk also takes in all that its files import, unless an earlier chunk has it. */
const START_UP = /src.(foundry|public|diagnostics.index|games.(index|[\w-]+.foundry.index))/;
/** Loaded at start-up too, so that no chunk imports another: one that failed to load could not be tried again. */
const SHARED = /src.(ui|play|story.(?!book)|rules.(common|evening|setting))/;

export default defineConfig({
  // Foundry may serve the system under a route prefix.
  base: "./",
  logLevel: "warn",
  publicDir: false,
  plugins: [compileTemplates(), retryChunks()],
  build: {
    emptyOutDir: true,
    license: { fileName: "THIRD-PARTY.md" },
    modulePreload: false,
    sourcemap: true,
    chunkSizeWarningLimit: 700,
    target: "es2023",
    rolldownOptions: {
      input: "src/main.ts",
      // So that what an index file passes on stays out of start-up until it is used.
      treeshake: { moduleSideEffects: (id) => !id.includes("/src/") },
      preserveEntrySignatures: "allow-extension",
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true },
        // The contract test reaches `world` by its name.
        minifyInternalExports: false,
        entryFileNames: "grani.mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        // Lazy chunks must not import the entry: a host may serve it under another URL, and it would run twice.
        codeSplitting: {
          groups: [
            { name: "system", test: (id) => START_UP.test(id) || SHARED.test(id) },
            // A game's own file takes in its rules and all else that only it needs.
            ...["edges", "pool", "after-pie", "heroes"].map((name) => ({
              name,
              test: new RegExp(`src.games.${name}.`),
            })),
            { name: "book", test: /src.story.book./ },
            { name: "self-check", test: /src.diagnostics./ },
            { name: "importer", test: /src.importer./ },
          ],
        },
      },
    },
  },
});
