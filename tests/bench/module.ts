import { strToU8, zipSync } from "fflate";
import { LIMITS, type Reading } from "../../src/rules/module/index.ts";
import { readModuleFile } from "../../src/importer/index.ts";

const RUNS = 7;

const entries = (count: number) =>
  Array.from({ length: count }, (_, index) => `${index + 1}. Сторож *северных* ворот, смена ${index}`);
const asText = (list: string) => strToU8(`# Застава\n\n## Концепции\n${list}\n`);

function asWord(lines: string[]): Uint8Array {
  const body = ["Застава", "Концепции", ...lines].map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join("");
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  return zipSync({
    "word/document.xml": strToU8(`<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`),
  });
}

const LAYOUTS: Record<string, (count: number) => Uint8Array> = {
  Markdown: (count) => asText(entries(count).join("\n")),
  "one line": (count) => asText(entries(count).join(" ")),
  Word: (count) => asWord(entries(count)),
};

/** The median time to read a file, in milliseconds. A wrong result would make the time meaningless, so it throws. */
async function timeReading(file: Uint8Array, isRight: (reading: Reading) => boolean): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    if (!isRight(await readModuleFile(file))) throw new Error("The reader gave a wrong result.");
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? NaN;
}

export async function benchModule(): Promise<{ name: string; value: number; unit: string; target?: string }[]> {
  const results = [];
  for (const [layout, make] of Object.entries(LAYOUTS)) {
    const time = (count: number) =>
      timeReading(make(count), (reading) => reading.ok && reading.module.tables[0]?.entries.length === count);
    // The larger goes first, so that the smaller is not timed while the compiler is still warming up.
    const [large, small] = [await time(10_000), await time(1000)];
    results.push(
      { name: `Read 1,000 entries (${layout})`, value: small, unit: "ms" },
      { name: `Read 10,000 entries (${layout})`, value: large, unit: "ms" },
      { name: `10,000 entries against 1,000 (${layout})`, value: large / small, unit: "×", target: "about 10" },
    );
  }
  const refusals = {
    "a million entries": asText("- a\n".repeat(1_000_000)),
    "a zip bomb": zipSync({ "word/document.xml": new Uint8Array(5 * LIMITS.unpackedBytes) }),
  };
  for (const [name, file] of Object.entries(refusals)) {
    results.push({ name: `Refuse ${name}`, value: await timeReading(file, (reading) => !reading.ok), unit: "ms" });
  }
  return results;
}
