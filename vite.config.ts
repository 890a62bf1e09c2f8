import { defineConfig } from "vite";
import { filesIn } from "./tools/build/files.ts";

export default defineConfig({
  // Foundry may serve the system under a route prefix.
  base: "./",
  logLevel: "warn",
  publicDir: false,
  define: { TEMPLATE_NAMES: JSON.stringify(filesIn("templates", ".hbs").map((file) => file.slice(0, -".hbs".length))) },
  build: {
    emptyOutDir: true,
    license: { fileName: "THIRD-PARTY.md" },
    modulePreload: false,
    sourcemap: true,
    target: "es2023",
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: "src/main.ts",
      preserveEntrySignatures: "allow-extension",
      // Foundry stores rolls and sheet choices under the names of their classes.
      output: { entryFileNames: "grani.mjs", chunkFileNames: "chunks/[name]-[hash].mjs", keepNames: true },
    },
  },
});
