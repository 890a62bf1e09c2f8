import { replay } from "../../../src/rules/log/index.ts";
import type { Table } from "./table.ts";

/** The logs as the server holds them, read without any client. */

export const logPages = (table: Pick<Table, "world">, kind?: string) =>
  table.world.journal
    .flatMap((entry) => (entry.flags.grani?.role === "logs" ? entry.pages : []))
    .filter((page) => !kind || page.flags.grani.kind === kind);

export function storedReplay(table: Table, procedure, id: string) {
  const pages = logPages(table, procedure.kind).filter((page) => page.flags.grani.log === id);
  const log = replay(procedure, id, Object.assign({}, ...pages.map((page) => page.flags.grani.entries)));
  return typeof log === "string" ? null : log;
}
