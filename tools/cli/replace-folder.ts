import { constants, existsSync } from "node:fs";
import { access, cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";

/** The new copy is made beside the old and swapped in, so that a failure never leaves half a system. */

/** Lists what an install wrote. Whatever else is in the folder is the host's own. */
const RECEIPT = "installed-files.txt";
/** Databases: files left from another build would corrupt them. */
const PACKS = `packs${sep}`;

const stagingPrefix = (target: string) => `.${basename(target)}-`;

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [] : relative(folder, join(entry.parentPath, entry.name))));
}

/** Puts back a system that an interrupted install had moved aside, and removes what it left. */
export async function clearUpAfter(target: string): Promise<void> {
  for (const name of await readdir(dirname(target))) {
    const [staging, prefix] = [join(dirname(target), name), stagingPrefix(target)];
    const isOurs =
      name.startsWith(prefix) &&
      /^\w{6}$/.test(name.slice(prefix.length)) &&
      (await readdir(staging)).every((inner) => inner === "old" || inner === "new");
    if (!isOurs) continue;
    if (!existsSync(target) && existsSync(join(staging, "old"))) await rename(join(staging, "old"), target);
    await rm(staging, { recursive: true });
  }
}

async function keepOwnFiles(target: string, fresh: string): Promise<void> {
  await access(target, constants.W_OK);
  const ours = new Set((await readFile(join(target, RECEIPT), "utf8").catch(() => "")).split("\n"));
  for (const file of await filesIn(target)) {
    if (ours.has(file) || (file.startsWith(PACKS) && existsSync(join(fresh, dirname(file), "CURRENT")))) continue;
    await cp(join(target, file), join(fresh, file), { force: false, verbatimSymlinks: true });
  }
}

export async function replaceFolder(target: string, source: string): Promise<void> {
  const staging = await mkdtemp(join(dirname(target), stagingPrefix(target)));
  const fresh = join(staging, "new");
  try {
    await cp(source, fresh, { recursive: true });
    await writeFile(join(fresh, RECEIPT), (await filesIn(source)).join("\n"));
    if (existsSync(target)) {
      await keepOwnFiles(target, fresh);
      await rename(target, join(staging, "old"));
    }
    await rename(fresh, target);
  } finally {
    await clearUpAfter(target);
  }
}
