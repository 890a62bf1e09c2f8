import { defineConfig } from "vite";
import { compileTemplates } from "./tools/build/templates.ts";

// Foundry stores rolls and sheet choices under the names of their classes.
const keepNames = { class: true, function: false };

export default defineConfig({
  // Foundry may serve the system under a route prefix.
  base: "./",
  logLevel: "warn",
  publicDir: false,
  plugins: [compileTemplates()],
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
        entryFileNames: "grani.mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        // Lazy chunks must not import the entry: a host may serve it under another URL, and it would run twice.
        codeSplitting: {
          groups: [
            { name: "system", tags: ["$initial"], test: (id) => !id.endsWith("src/main.ts") },
            // A game's own file takes in its rules and all else that only it needs.
            ...["edges", "pool", "after-pie", "heroes"].map((name) => ({
              name,
              test: new RegExp(`src.games.${name}.`),
            })),
          ],
        },
      },
    },
  },
});
