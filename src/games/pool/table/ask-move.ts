import { ask } from "../../../foundry/view/dialogs.ts";
import { clearDrafts } from "../../../foundry/view/drafts.ts";
import type { Content } from "../../../foundry/view/parts.ts";
import type { TableMove } from "../../../rules/pool/index.ts";
import { playAtTable } from "./log.ts";

/** Asks for a table move and makes it. The drafts named `pool.<name>.…` are kept until a move counts. */
export async function askMove(
  name: string,
  title: string,
  present: (answer: (move: TableMove) => unknown) => Content,
): Promise<boolean> {
  const move = await ask<TableMove>({ id: `pool-${name}`, title, present });
  if (!move || !(await playAtTable(move))) return false;
  clearDrafts(`pool.${name}.`);
  return true;
}
