import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { Manifest } from "../preview/shared/protocol.ts";

type Files = Record<string, Uint8Array>;
type FullManifest = Manifest & { license?: string; manifest?: string; download?: string };

/** LevelDB's lock and diary, which it makes anew on opening. */
const LEFT_OUT = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

function readFolder(folder: string): Files {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
  const kept = names.filter((name) => statSync(join(folder, name)).isFile() && !LEFT_OUT.test(name));
  return Object.fromEntries(kept.sort().map((name) => [name, readFileSync(join(folder, name))]));
}

/** The paths that a manifest names and that are not among these files, letter case included. */
function missingPaths(manifest: FullManifest, files: Files): string[] {
  const { esmodules = [], styles = [], languages = [], packs = [], license } = manifest;
  return [
    ...esmodules,
    ...styles.map((style) => (typeof style === "string" ? style : style.src)),
    ...languages.map(({ path }) => path),
    ...packs.map(({ name, path = `packs/${name}` }) => `${path}/CURRENT`),
    ...(license ? [license] : []),
  ].filter((path) => !(path in files));
}

/** Foundry looks for updates at `manifest`, which always names the latest release; `download` names this one. */
function addresses(releasesUrl: string, { id, version }: Manifest) {
  if (!/^https?:\/\/[^\s/]+/.test(releasesUrl)) throw new Error(`"${releasesUrl}" is not an http(s) address.`);
  const base = releasesUrl.replace(/\/+$/, "");
  return { manifest: `${base}/latest/download/system.json`, download: `${base}/download/v${version}/${id}.zip` };
}

/** A built system as a zip, and the manifest that is also inside it. */
export function archive(systemDir: string, releasesUrl?: string): { id: string; zip: Uint8Array; manifest: string } {
  const files = readFolder(systemDir);
  const built = JSON.parse(readFileSync(join(systemDir, "system.json"), "utf8")) as FullManifest;
  const missing = missingPaths(built, files);
  if (missing.length) throw new Error(`The manifest names files that were not built: ${missing.join(", ")}`);
  const manifest = `${JSON.stringify({ ...built, ...(releasesUrl && addresses(releasesUrl, built)) }, null, 2)}\n`;
  return { id: built.id, manifest, zip: zipSync({ ...files, "system.json": Buffer.from(manifest) }, { level: 9 }) };
}
