import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";

const { resolve } = createRequire(import.meta.url);
let icons;

/** A font or an emblem, from the package that the build takes it from. */
export function shippedFile(path) {
  if (path === "fonts/LICENSE") return readFileSync(resolve("@fontsource/pt-serif/LICENSE"));
  if (path.startsWith("fonts/")) return readFileSync(resolve(`@fontsource/pt-serif/files/${basename(path)}`));
  icons ??= JSON.parse(readFileSync(resolve("@iconify-json/game-icons/icons.json"), "utf8")).icons;
  return Buffer.from(`<svg>${icons[basename(path, ".svg")].body}</svg>`);
}
