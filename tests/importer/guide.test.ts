import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { read } from "./support.ts";

test.each(["en", "ru"])("the example in the authors' guide reads with no warnings (%s)", (language) => {
  const guide = readFileSync(new URL(`../../docs/guide/setting-modules.${language}.md`, import.meta.url), "utf8");
  const { module, warnings } = read(/```text([^`]+)```/.exec(guide)![1]!);
  expect(module.parameters).toHaveLength(4);
  expect(module.tables.map(({ role, entries }) => `${role} ${entries.length}`)).toEqual([
    "names 6",
    "flaws 3",
    "factions 2",
  ]);
  expect(warnings).toEqual([]);
});
