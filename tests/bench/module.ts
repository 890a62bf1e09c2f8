import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { readModuleFile } from "../../src/importer/index.ts";
import { LIMITS } from "../../src/rules/setting/index.ts";
import { docx, paragraph } from "../importer/support.ts";
import { WRITERS } from "../importer/writers.ts";
import { byTurns, compare, timed, type Figure } from "./figures.ts";

const ROUNDS = 5;
/** With the young generation, a heap of 256 MB. */
const OLD_SPACE_MB = 208;

const asText = (list: string) => strToU8(`# Застава\n\n## Концепции\n${list}\n`);
const settingOf = (count: number) => ({
  title: "Застава",
  lists: [{ name: "Концепции", texts: Array.from({ length: count }, (_, index) => `Сторож ворот, смена ${index}`) }],
});

/** A wrong result would make the time meaningless, so it throws. */
const reading =
  ({ bytes, name = "" }, entries: number | undefined) =>
  async () => {
    const start = performance.now();
    const read = await readModuleFile(bytes, { name });
    if (read.module?.tables[0].entries.length !== entries) throw new Error("The reader gave a wrong result.");
    return performance.now() - start;
  };

/** The heaviest files that we know of, each just inside the limits. Running out of memory throws. */
function heaviest(): Figure[] {
  const run = "<w:r><w:t>Сторож у северной стены </w:t></w:r>";
  const files = {
    "runs.docx": docx(
      paragraph("Застава") +
        paragraph("Концепции") +
        `<w:p><w:r><w:t>- </w:t></w:r>${run.repeat(8)}</w:p>`.repeat(7800),
    ),
    "emphasis.md": asText(`- ${"*a* ".repeat(12_000)}\n`.repeat(105)),
    "prose.md": asText(`1. Сторож\n\n${"A line of prose, with *one* word marked in it.\n".repeat(99_000)}`),
  };
  const folder = mkdtempSync(join(tmpdir(), "grani-bench-"));
  const figures = Object.entries(files).map(([name, bytes]) => {
    writeFileSync(join(folder, name), bytes);
    const command = [`--max-old-space-size=${OLD_SPACE_MB}`, "lib/cli.js", "module", "check", join(folder, name)];
    const value = timed(() => execFileSync(process.execPath, command, { stdio: "ignore" }))();
    return { name: `Read ${name} in a heap of 256 MB`, value, unit: "ms", target: "a few seconds" };
  });
  rmSync(folder, { recursive: true });
  return figures;
}

export async function benchModule(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [format, write] of Object.entries(WRITERS)) {
    const [small, large] = [1000, 10_000].map((count) => reading(write(settingOf(count)), count));
    figures.push(await compare(`${format}, 10,000 entries against 1,000`, small, large, "about 10", ROUNDS));
  }
  const refusals = await byTurns(ROUNDS, {
    "a million entries": reading({ bytes: asText("- a\n".repeat(1_000_000)) }, undefined),
    "a zip bomb": reading(
      { bytes: zipSync({ "word/document.xml": new Uint8Array(5 * LIMITS.unpackedBytes) }) },
      undefined,
    ),
  });
  for (const [name, value] of Object.entries(refusals)) figures.push({ name: `Refuse ${name}`, value, unit: "ms" });
  return [...figures, ...heaviest()];
}
