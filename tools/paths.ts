import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This file runs from tools/ and, bundled, from lib/: the package's root is one level up from both.
const root = join(fileURLToPath(import.meta.url), "..", "..");

export const paths = {
  root,
  system: join(root, "dist"),
  lib: join(root, "lib"),
  previewClient: join(root, "lib", "preview"),
  demoWorld: (lang: "en" | "ru") => join(root, "tools", "preview", `demo-world.${lang}.json`),
  release: join(root, "release"),
};
