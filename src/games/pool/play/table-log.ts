import { actorByRef, refOf } from "../../../play/actors.ts";
import { defineLog } from "../../../play/log/define-log.ts";
import type { Log } from "../../../play/log/log.ts";
import { myId } from "../../../play/people.ts";
import { isOpenToAll } from "../../../play/players.ts";
import type { Career } from "../../../rules/pool/career.ts";
import type { CharacterAction } from "../../../rules/pool/character-actions.ts";
import { worth } from "../../../rules/pool/prices.ts";
import type { TableMove } from "../../../rules/pool/table-moves.ts";
import { careerOf, claim, tableProcedure, type TableState } from "../../../rules/pool/table.ts";
import { refuse } from "../../../ui/notify.ts";
import type { GameActor } from "../../../world/records.ts";
import { named, qualitiesOf, qualityOf } from "../data/character.ts";
import { options } from "../data/options.ts";
import { explain } from "../data/strings.ts";
import { evening } from "./evening.ts";

export type TableLog = Log<TableMove, TableState>;

export const TABLE_ID = "pool-table";

export const tableLog = defineLog(tableProcedure, { singleton: TABLE_ID, explain });

export const table = (): TableLog | null => tableLog.get(TABLE_ID);
export const tableProblem = (): string | null => tableLog.problem(TABLE_ID);
export const tableState = (): TableState => table()?.state ?? tableProcedure.open();
export const career = (actor: GameActor): Career => careerOf(tableState(), refOf(actor));

/** What the GM does on the sheet of a figure of their own is no news. */
export const isPrivate = (move: TableMove | null): boolean =>
  move?.type === "act" &&
  move.deeds.flatMap(({ actor }) => actorByRef(actor.id) ?? []).some((actor) => !isOpenToAll(actor));

/** Moves that are part of the tale, and not only of its accounts, stand in the story too. */
function isTold(move: TableMove): boolean {
  return (
    move.type === "offer" ||
    (move.type === "act" && move.deeds.some(({ deed }) => ["strike", "flaw", "refresh", "retire"].includes(deed.type)))
  );
}

export async function playAtTable(move: TableMove): Promise<boolean> {
  const counts = (await table()?.play(move)) ?? refuse(tableProblem() ?? "");
  const step = counts && isTold(move) && !isPrivate(move) && table()?.steps.findLast(({ by }) => by === myId());
  if (step) await evening.record({ key: step.id, data: { is: "table", step: step.id } });
  return counts;
}

/** Make the move from the same reading of the sheet as the actions: it is refused if the sheet has changed since. */
export const actionsMove = (actions: [GameActor, CharacterAction][]): TableMove => ({
  type: "act",
  deeds: actions.map(([actor, action]) => claim(tableState(), named(actor), action)),
});

export const act = (actor: GameActor, action: CharacterAction): Promise<boolean> =>
  playAtTable(actionsMove([[actor, action]]));

export const sessionMove = (type: "start" | "end"): TableMove => ({
  type,
  at: Date.now(),
  session: tableState().session?.number ?? 0,
});

/** The qualities on the sheet are paid for out of the budget, and from here on they change only by the rules. */
export function finishCreation(actor: GameActor): Promise<boolean> {
  const qualities = qualitiesOf(actor).map((item) => ({ id: item.id, price: worth(qualityOf(item)) }));
  return act(actor, { type: "create", budget: options.get().creationExperience, qualities });
}
