import { test as base, expect } from "@playwright/test";
import type { Generation } from "../../../tools/preview/shared/protocol.ts";
import { Table } from "./table.ts";

interface Options {
  /** The preview's default is 14. */
  generation: Generation | undefined;
  diceSoNice: boolean;
  /** A system to load instead of dist/. */
  systemDir: string | undefined;
}

export const test = base.extend<Options & { table: Table }>({
  generation: [undefined, { option: true }],
  diceSoNice: [false, { option: true }],
  systemDir: [undefined, { option: true }],

  table: async ({ browser, generation, diceSoNice, systemDir }, use) => {
    const table = new Table(browser, { generation, diceSoNice, systemDir });
    try {
      await table.open();
      await use(table);
      expect(table.problems.unexpected, "console errors, uncaught errors and failed requests").toEqual([]);
    } finally {
      await table.close();
    }
  },
});

/** Declares the same tests once for Foundry 13 and once for 14. */
export function inBothGenerations(declare: (generation: Generation) => void): void {
  for (const generation of [13, 14] as const) {
    test.describe(`v${generation}`, () => {
      test.use({ generation });
      declare(generation);
    });
  }
}

export { expect };
export type { Table };
export * from "./shell.ts";
