import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import english from "../../lang/edges/module.en.json" with { type: "json" };
import { answerDetails, answerName, LIMITS, weightsOf } from "../../src/rules/setting/index.ts";
import type { Answer, Problem, SettingModule, SettingTable, Warning } from "../../src/rules/setting/index.ts";
import { readModuleFile } from "../../src/importer/index.ts";

const USAGE = "Usage: grani module check FILE [--json]";
const FILE_ERRORS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You have no permission to read this file.",
};

const fill = (template: string, values: Problem["details"]) =>
  template.replace(/\{(\w+)\}/g, (_match, name: string) => String(values[name]));

function describe({ code, line, details }: Problem): string {
  const message = fill(english[`edges.module.problem.${code}`], details);
  return line === null ? message : fill(english["edges.module.atLine"], { line, message });
}

const labelOf = (answer: Answer) => fill(english[`edges.module.answer.${answerName(answer)}`], answerDetails(answer));

const withLabels = (warning: Warning) => ({
  ...warning,
  message: describe(warning),
  readings: warning.readings?.map((answer) => ({ ...answer, label: labelOf(answer) })),
});

function summary({ title, parameters, tables }: SettingModule, warnings: Warning[]): string {
  return [
    title,
    `Parameters: ${parameters?.join(", ") ?? "none named, so the default four"}`,
    "",
    ...tables.map(({ role, name, entries }) => `${String(entries.length).padStart(6)}  ${role.padEnd(16)}${name}`),
    "",
    warnings.length === 0 ? "No warnings." : "Warnings:",
    ...warnings.flatMap((warning) => [
      `  ${describe(warning)}`,
      ...(warning.readings ?? []).map((answer) => `    - ${labelOf(answer)}`),
    ]),
  ].join("\n");
}

function withWeights(table: SettingTable) {
  const weights = weightsOf(table);
  return { ...table, entries: table.entries.map((entry, place) => ({ ...entry, weight: weights[place] })) };
}

function fail(message: string): number {
  console.error(message);
  return 1;
}

/** Runs `grani module check` on the arguments after those words, and returns the exit code. */
export async function moduleCheck(args: string[]): Promise<number> {
  const options = { json: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true, strict: false });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const unknown = Object.keys(values).find((name) => !(name in options));
  if (unknown) return fail(`Unknown option "${unknown}".\n${USAGE}`);
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) return fail(`Name one file to check.\n${USAGE}`);

  let bytes: Uint8Array;
  try {
    // One byte past the limit is enough to refuse a file of any size.
    bytes = await buffer(createReadStream(file, { end: LIMITS.fileBytes }));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return fail(`${file}: ${FILE_ERRORS[code] ?? message}`);
  }
  const reading = await readModuleFile(bytes, { name: file });
  if (!reading.ok) return fail(`${file}: ${describe(reading.error)}`);

  const warnings = reading.warnings.map(withLabels);
  console.log(
    values.json
      ? JSON.stringify({ ...reading.module, tables: reading.module.tables.map(withWeights), warnings }, null, 2)
      : summary(reading.module, warnings),
  );
  return 0;
}
