import { cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildSystem } from "../../tools/build/system.ts";
import { archive } from "../../tools/release/archive.ts";

const scratch = mkdtempSync(join(tmpdir(), "grani-release-"));
const dist = join(scratch, "dist");
beforeAll(() => buildSystem(dist), 120_000);
afterAll(() => rmSync(scratch, { recursive: true }));

test("the zip has every path that its manifest, styles and scripts name, in the right case", () => {
  const { zip, manifest } = archive(dist);
  const files = unzipSync(zip);
  expect(strFromU8(files["system.json"])).toBe(manifest);

  const { esmodules, styles, languages, packs, license, background, media } = JSON.parse(manifest);
  const referredTo = (file: string, pattern: RegExp) =>
    [...strFromU8(files[file]).matchAll(pattern)].map(([, path]) => posix.join(posix.dirname(file), path));
  const scripts = Object.keys(files).filter((name) => name.endsWith(".mjs"));
  const fonts = styles.flatMap((file) => referredTo(file, /url\("?([\w./-]+)"?\)/g));
  const chunks = scripts.flatMap((file) => referredTo(file, /["`](\.[\w./-]+\.mjs)["`]/g));
  const named = [esmodules, styles, languages.map(({ path }) => path), packs.map(({ path }) => `${path}/CURRENT`)];
  const art = [background, ...media.map(({ url }) => url)].map((url) => url.replace("systems/grani/", ""));
  for (const paths of [...named, art, fonts, chunks, [license]]) {
    expect(paths).not.toHaveLength(0);
    expect(paths.filter((path) => !(path in files))).toEqual([]);
  }
  expect(Object.keys(files).filter((name) => /preview|\.html$|\/LOCK$/.test(name))).toEqual([]);
});

test("both addresses come from one setting", () => {
  const { manifest, download, version } = JSON.parse(archive(dist, "https://example.test/releases/").manifest);
  expect(manifest).toBe("https://example.test/releases/latest/download/system.json");
  expect(download).toBe(`https://example.test/releases/download/v${version}/grani.zip`);
  expect(() => archive(dist, "releases")).toThrow("not an http(s) address");
});

test("a path in the wrong case stops the release", () => {
  const copy = join(scratch, "wrong-case");
  cpSync("tests/fixtures/probe-system", copy, { recursive: true });
  renameSync(join(copy, "ru.json"), join(copy, "RU.json"));
  expect(() => archive(copy)).toThrow("were not built: ru.json");
});
