import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { PackDocument } from "./documents.ts";

/** Foundry's CLI reads only files, so the documents pass through a temporary folder. */
export async function compile(documents: PackDocument[], destination: string): Promise<void> {
  const staging = mkdtempSync(join(tmpdir(), "grani-pack-"));
  try {
    // Files are numbered, not named by id: a repeated id must reach the CLI, which refuses it.
    documents.forEach((document, index) => writeFileSync(join(staging, `${index}.json`), JSON.stringify(document)));
    rmSync(destination, { recursive: true, force: true });
    await compilePack(staging, destination);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
