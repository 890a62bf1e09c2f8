import { actorById, newId, type GameActor } from "../../../foundry/documents.ts";
import { actorsOf } from "../../../foundry/game.ts";
import { refuse } from "../../../foundry/notify.ts";
import { askText } from "../../../foundry/view/dialogs.ts";
import { returningParameter } from "../../../rules/edges/fills.ts";
import type { Member, Table } from "../../../rules/edges/table/index.ts";
import { isBlank, isFaction, kindOf, parametersOf, setInfluence, setNewGoal, setParameters } from "../data.ts";
import { options } from "../options.ts";
import { dropOnTable } from "../setting/index.ts";
import { t } from "../strings.ts";
import { currentTable, playTable } from "./log.ts";

/** Bringing existing actors to the table. */

/** Actors made by hand, which this user could bring to the table. */
export const outsiders = (table: Table): GameActor[] =>
  actorsOf("edges").filter((actor) => actor.isOwner && !isBlank(actor) && !table.members[actor.id]);

export const adopt = (actor: GameActor): Promise<boolean> =>
  playTable({ type: "adopt", figure: actor.id, kind: kindOf(actor) });

/** Mends whatever took it out of the game, or it would leave again after its first scene. */
async function renew(actor: GameActor, status: Member["status"]): Promise<boolean> {
  if (isFaction(actor)) return setInfluence(actor, options.get().factionInfluence);
  if (status === "won") {
    const goal = await askText(actor.name, t("edges.manage.returningGoal"), t("edges.manage.recall"));
    if (!goal || !(await setNewGoal(actor, newId(), goal))) return false;
  }
  const raised = parametersOf(actor).map((value) => Math.max(value, returningParameter));
  return setParameters(actor, raised);
}

export async function recall({ id, status }: Member): Promise<boolean> {
  const actor = actorById(id);
  if (!actor) return refuse(t("edges.frame.deleted"));
  return (status === "retired" || (await renew(actor, status))) && playTable({ type: "recall", figure: id });
}

export async function dropOnPanel(document: foundry.abstract.Document.Any): Promise<unknown> {
  if (await dropOnTable(document)) return;
  const actor = actorsOf("edges").find(({ uuid }) => uuid === document.uuid);
  if (!actor) return refuse(t("edges.table.wrongDrop"));
  const table = currentTable();
  if (table.members[actor.id]) return refuse(t("edges.table.alreadyHere", { name: actor.name }));
  return outsiders(table).includes(actor) ? adopt(actor) : refuse(t("edges.table.wrongDrop"));
}
