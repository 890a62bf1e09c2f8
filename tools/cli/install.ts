import { existsSync } from "node:fs";
import { cp, lstat, mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { paths } from "../paths.ts";
import type { Manifest } from "../preview/shared/protocol.ts";

function defaultDataFolder(): string {
  const { env, platform } = process;
  if (env.FOUNDRY_VTT_DATA_PATH) return env.FOUNDRY_VTT_DATA_PATH;
  if (platform === "win32") return join(env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local"), "FoundryVTT");
  if (platform === "darwin") return join(homedir(), "Library", "Application Support", "FoundryVTT");
  return join(env.XDG_DATA_HOME ?? join(homedir(), ".local", "share"), "FoundryVTT");
}

/** Takes Foundry's user data folder, its `Data` or its `Data/systems`; an empty folder counts as the first. */
async function systemsFolder(folder: string): Promise<string> {
  const names = await readdir(folder).catch(() => null);
  if (names?.includes("Data")) return join(folder, "Data", "systems");
  if (names && (names.includes("systems") || basename(folder) === "Data")) return join(folder, "systems");
  if (names && basename(folder) === "systems") return folder;
  if (names?.length === 0 || names?.includes("Config")) return join(folder, "Data", "systems");
  throw new Error(
    `${folder} ${names ? "has no Data folder in it" : "is not a folder"}. ` +
      `Give the "User Data Path" from Foundry's configuration: grani install FOUNDRY_DATA_DIR`,
  );
}

const readManifest = async (folder: string) =>
  JSON.parse(await readFile(join(folder, "system.json"), "utf8")) as Manifest;

/** Only an earlier copy of this system may be replaced. */
async function checkReplaceable(target: string, id: string): Promise<void> {
  const found = await lstat(target).catch(() => null);
  if (!found) return;
  if (found.isSymbolicLink() || existsSync(join(target, ".git"))) {
    throw new Error(`${target} is a link or a git checkout, so it was left as it is. Move it away first.`);
  }
  const manifest = await readManifest(target).catch(() => null);
  if (manifest?.id === id || (found.isDirectory() && (await readdir(target)).length === 0)) return;
  throw new Error(`${target} holds something other than this system, so it was left as it is.`);
}

/** Runs `grani install`. */
export async function install(args: string[], systemDir = paths.system): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length > 1) throw new Error("Usage: grani install [FOUNDRY_DATA_DIR]. Quote a path that has spaces.");
  if (!existsSync(join(systemDir, "system.json"))) throw new Error(`The system is not built. Run "npm run build".`);
  const { id, title, version } = await readManifest(systemDir);
  const systems = await systemsFolder(resolve(positionals[0] ?? defaultDataFolder()));
  const target = join(systems, id);
  await checkReplaceable(target, id);

  // Copied beside the target and swapped in, so that a failure never leaves half a system.
  await mkdir(systems, { recursive: true });
  const staging = await mkdtemp(join(systems, `.${id}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    await cp(systemDir, fresh, { recursive: true });
    if (existsSync(target)) await rename(target, old);
    await rename(fresh, target);
  } finally {
    if (existsSync(old) && !existsSync(target)) await rename(old, target);
    await rm(staging, { recursive: true, force: true });
  }
  console.log(`Installed ${title} ${version} in ${target}\nRestart Foundry, then create a world with this system.`);
  return 0;
}
