import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { install } from "../../tools/cli/install.ts";

const SYSTEM = "tests/fixtures/probe-system";
// Tests may run as root, whom no folder refuses.
vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  return { ...real, mkdir: vi.fn(real.mkdir) };
});
vi.spyOn(console, "log").mockImplementation(() => {});

function folderWith(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "grani-install-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

const INSTALLED = [...readdirSync(SYSTEM), "installed-files.txt"].sort();

const listing = (root: string) => readdirSync(root, { recursive: true, encoding: "utf8" }).sort();

test.each(["", "Data", "Data/systems"])(
  "given '%s', replaces its own folder and touches nothing else",
  async (given) => {
    const root = folderWith({
      "Config/options.json": "{}",
      "Data/worlds/ours/world.json": "{}",
      "Data/systems/other/system.json": "{}",
      "Data/systems/probe/system.json": '{"id":"probe"}',
      "Data/systems/probe/installed-files.txt": "system.json\nstale.mjs",
      "Data/systems/probe/stale.mjs": "",
    });
    const others = () => listing(root).filter((name) => !name.startsWith(join("Data", "systems", "probe")));
    const before = others();
    expect(await install([join(root, given)], SYSTEM)).toBe(0);
    expect(listing(join(root, "Data/systems/probe"))).toEqual(INSTALLED);
    expect(others()).toEqual(before);
  },
);

test("takes an empty folder for a new data folder", async () => {
  const root = folderWith({});
  await install([root], SYSTEM);
  expect(listing(join(root, "Data/systems/probe"))).toEqual(INSTALLED);
});

test.each([
  ["has no Data folder", { "holiday.jpg": "" }, ""],
  ["is not a folder", {}, "mistyped"],
  ["something other than this system", { "Data/systems/probe/notes.txt": "" }, ""],
  ["Version 99.0.0 is installed", { "Data/systems/probe/system.json": '{"id":"probe","version":"99.0.0"}' }, ""],
  ["is damaged", { "Data/systems/probe/system.json": '{"id":"pro' }, ""],
  ["git checkout", { "Data/systems/probe/system.json": '{"id":"probe"}', "Data/systems/probe/.git/HEAD": "" }, ""],
])("refuses, and changes nothing: %s", async (message, files, given) => {
  const root = folderWith(files);
  const before = listing(root);
  await expect(install([join(root, given)], SYSTEM)).rejects.toThrow(message);
  expect(listing(root)).toEqual(before);
});

test("leaves a developer's link alone", async () => {
  const root = folderWith({ "Data/systems/other/system.json": "{}", "work/system.json": '{"id":"probe"}' });
  symlinkSync(join(root, "work"), join(root, "Data/systems/probe"), "junction");
  await expect(install([root], SYSTEM)).rejects.toThrow("is a link");
  expect(listing(join(root, "work"))).toEqual(["system.json"]);
});

test("keeps the host's own files, also when forced over a newer version", async () => {
  const root = folderWith({
    "Data/systems/probe/system.json": '{"id":"probe","version":"99.0.0"}',
    "Data/systems/probe/art/map.png": "",
  });
  await install([root, "--force"], SYSTEM);
  await install([root], SYSTEM);
  expect(listing(join(root, "Data/systems/probe"))).toEqual([...INSTALLED, "art", join("art", "map.png")].sort());
});

test("clears up after an install that was cut off between its two renames", async () => {
  const root = folderWith({
    "Data/systems/.probe-a1B2c3/old/system.json": '{"id":"probe"}',
    "Data/systems/.probe-a1B2c3/old/map.png": "",
    "Data/systems/.probe-a1B2c3/new/system.json": "",
  });
  await install([root], SYSTEM);
  expect(readdirSync(join(root, "Data/systems"))).toEqual(["probe"]);
  expect(listing(join(root, "Data/systems/probe"))).toContain("map.png");
});

test("a folder that may not be changed is named, with the way on", async () => {
  const root = folderWith({});
  vi.mocked(mkdir).mockRejectedValueOnce(Object.assign(new Error("EACCES"), { code: "EACCES", path: root }));
  await expect(install([root], SYSTEM)).rejects.toThrow(`${root} cannot be changed. Stop Foundry`);
});
