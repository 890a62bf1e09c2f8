import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { moduleCheck } from "../../tools/cli/module-check.ts";
import { ORCHARD, ORCHARD_TABLES, orchard } from "../importer/support.ts";

const folder = mkdtempSync(join(tmpdir(), "grani-module-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(text: string) {
  const file = join(folder, "зимний сад.txt");
  writeFileSync(file, text);
  return file;
}

async function run(...args: string[]) {
  const [out, error] = (["log", "error"] as const).map((stream) =>
    vi.spyOn(console, stream).mockImplementation(() => {}),
  );
  const code = await moduleCheck(args);
  const result = { code, out: out!.mock.calls.join("\n"), error: error!.mock.calls.join("\n") };
  vi.restoreAllMocks();
  return result;
}

test("--json prints the module", async () => {
  const { code, out } = await run(saved(orchard()), "--json");
  const { title, description, parameters } = ORCHARD;
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject({ title, description, parameters, tables: ORCHARD_TABLES, warnings: [] });
});

test("the summary gives each warning with its line", async () => {
  const { code, out } = await run(saved("Fen\n\nNames\n1. Ann\n3. Cy"));
  expect(code).toBe(0);
  expect(out).toContain("Line 5: “Names” has a gap: no entry for 2.");
});

test("--json lists a question with its line and the readings on offer", async () => {
  const { out } = await run(saved("Fen\n\nNames\n1. Ann\n3. Cy"), "--json");
  const readings = [
    { type: "keep", label: "Leave it as read" },
    { type: "renumber", table: 0, label: "Number them in order" },
  ];
  expect(JSON.parse(out).warnings).toMatchObject([{ code: "gap", line: 5, readings }]);
});

test("an error gives its cause and line on standard error only", async () => {
  const result = await run("--json", saved(`Fen\n\nNames\n${"- Al\n".repeat(10_001)}`));
  expect(result).toEqual({
    code: 1,
    out: "",
    error: expect.stringContaining("Line 10004: "),
  });
});

test.each([
  [[], "Usage"],
  [["a.md", "--yaml"], 'Unknown option "yaml"'],
  [[join(folder, "missing.md")], "no such file"],
  [[folder], "folder"],
])("bad arguments are explained (%#)", async (args, message) => {
  expect(await run(...args)).toMatchObject({ code: 1, error: expect.stringContaining(message) });
});
