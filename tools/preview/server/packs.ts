import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Source } from "../shared/documents.ts";
import type { PackContents, PackInfo } from "../shared/protocol.ts";

/** Reads a compiled pack from a copy, because opening a LevelDB locks it and rewrites its files. */
export async function readPack(systemDir: string, pack: PackInfo): Promise<PackContents> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(join(tmpdir(), "grani-pack-"));
  const contents: PackContents = { documents: [], folders: [] };
  try {
    await cp(join(systemDir, pack.path ?? `packs/${pack.name}`), join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "out"));
    for (const file of await readdir(join(scratch, "out"))) {
      const text = await readFile(join(scratch, "out", file), "utf8");
      const source = JSON.parse(text, (key, value: unknown) => (key === "_key" ? undefined : value)) as Source;
      contents[text.includes('"_key": "!folders!') ? "folders" : "documents"].push(source);
    }
    return contents;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
