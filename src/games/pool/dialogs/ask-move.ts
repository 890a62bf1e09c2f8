import { refOf } from "../../../play/actors.ts";
import type { TableMove } from "../../../rules/pool/index.ts";
import { ask } from "../../../ui/dialogs.ts";
import { sendDrafts } from "../../../ui/drafts.ts";
import type { Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { titled } from "../data/strings.ts";
import { playAtTable } from "../play/logs.ts";

/** Asks for a table move and makes it. The drafts named `pool.<name>.…` are kept until a move counts. */
export async function askMove(
  name: string,
  title: string,
  present: (answer: (move: TableMove) => unknown) => Content,
): Promise<boolean> {
  const move = await ask<TableMove>({ id: `pool-${name}`, title, present });
  return move !== null && sendDrafts(`pool.${name}.`, () => playAtTable(move));
}

/** A dialog about one character is that character's own, so that two can be open side by side. */
export function dialogFor(name: string, title: string, actors: readonly GameActor[]): { name: string; title: string } {
  const [only, ...others] = actors;
  return only && others.length === 0 ? { name: `${name}-${refOf(only)}`, title: titled(title, only) } : { name, title };
}

export const asOptions = (actors: readonly GameActor[]): { value: string; label: string }[] =>
  actors.map((actor) => ({ value: refOf(actor), label: actor.name }));
