import { existsSync } from "node:fs";
import { lstat, mkdir, readdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { paths } from "../paths.ts";
import type { Manifest } from "../preview/shared/protocol.ts";
import { clearUpAfter, replaceFolder } from "./replace-folder.ts";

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

const versions = new Intl.Collator("en", { numeric: true });

/** Only an earlier copy of this system may be replaced. */
async function checkReplaceable(target: string, { id, version }: Manifest, isForced: boolean): Promise<void> {
  const found = await lstat(target).catch(() => null);
  if (!found) return;
  if (found.isSymbolicLink() || existsSync(join(target, ".git"))) {
    throw new Error(`${target} is a link or a git checkout, so it was left as it is. Move it away first.`);
  }
  if (found.isDirectory() && (await readdir(target)).length === 0) return;
  const isDamaged = (error: unknown) => error instanceof SyntaxError;
  const installed = await readManifest(target).catch((error: unknown) => (isDamaged(error) ? "damaged" : null));
  if (installed === "damaged") {
    if (isForced) return;
    throw new Error(
      `${join(target, "system.json")} is damaged. If that folder is this system, add --force to replace it.`,
    );
  }
  if (installed?.id !== id)
    throw new Error(`${target} holds something other than this system, so it was left as it is.`);
  if (!isForced && versions.compare(installed.version ?? "", version ?? "") > 0) {
    throw new Error(
      `Version ${installed.version} is installed, and this is ${version}, which may not open its worlds. Add --force to replace it.`,
    );
  }
}

/** Runs `grani install`. */
export async function install(args: string[], systemDir = paths.system): Promise<number> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { force: { type: "boolean", default: false } },
  });
  if (positionals.length > 1)
    throw new Error("Usage: grani install [FOUNDRY_DATA_DIR] [--force]. Quote a path that has spaces.");
  if (!existsSync(join(systemDir, "system.json"))) throw new Error(`The system is not built. Run "npm run build".`);
  const manifest = await readManifest(systemDir);
  const systems = await systemsFolder(resolve(positionals[0] ?? defaultDataFolder()));
  const target = join(systems, manifest.id);
  try {
    await mkdir(systems, { recursive: true });
    await clearUpAfter(target);
    await checkReplaceable(target, manifest, values.force);
    await replaceFolder(target, systemDir);
  } catch (error) {
    const { code = "", path = target } = error as NodeJS.ErrnoException;
    if (!["EACCES", "EPERM", "EROFS", "EBUSY"].includes(code)) throw error;
    throw new Error(`${path} cannot be changed. Stop Foundry, and run this as the user who owns its data folder.`, {
      cause: error,
    });
  }
  console.log(
    `Installed ${manifest.title} ${manifest.version} in ${target}\nRestart Foundry, then create a world with this system.`,
  );
  return 0;
}
