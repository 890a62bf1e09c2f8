import type { Table } from "./table.ts";

/** The logs as the server holds them, read without any client. */

export const logPages = (table: Pick<Table, "world">, kind?: string) =>
  table.world.journal
    .flatMap((entry) => (entry.flags.grani?.role === "logs" ? entry.pages : []))
    .filter((page) => !kind || page.flags.grani.kind === kind);
