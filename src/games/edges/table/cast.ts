import { actorByRef, newId } from "../../../play/actors.ts";
import { actorsOf } from "../../../play/game.ts";
import { fills } from "../../../rules/edges/fills.ts";
import type { Member, Table } from "../../../rules/edges/table/index.ts";
import { askText } from "../../../ui/dialogs.ts";
import { refuse } from "../../../ui/notify.ts";
import type { Dropped, GameActor } from "../../../world/records.ts";
import { isBlank, isFaction, kindOf, parametersOf, setInfluence, setNewGoal, setParameters } from "../play/data.ts";
import { options } from "../play/options.ts";
import { t } from "../play/strings.ts";
import { currentTable, playTable } from "../play/table-log.ts";
import { dropOnTable } from "../setting/drop.ts";

/** Bringing existing actors to the table. */

/** Actors made by hand, which this user could bring to the table. */
export const outsiders = (table: Table): GameActor[] =>
  actorsOf("edges").filter((actor) => actor.isOwner && !isBlank(actor) && !table.members[actor.id]);

export const adopt = (actor: GameActor): Promise<boolean> =>
  playTable({ type: "adopt", figure: actor.id, kind: kindOf(actor) });

/** Mends whatever took it out of the game, or it would leave again after its first scene. */
async function renew(actor: GameActor, goal: string | null): Promise<unknown> {
  if (isFaction(actor)) return setInfluence(actor, options.get().factionInfluence);
  if (goal) await setNewGoal(actor, newId(), goal);
  const least = fills.current.returningParameter;
  return setParameters(
    actor,
    parametersOf(actor).map((value) => (value < least ? least : undefined)),
  );
}

/** The sheet is changed only once the move has counted, so of two who bring one winner back, one gives the goal. */
export async function recall({ id, status }: Member): Promise<unknown> {
  const actor = actorByRef(id);
  if (!actor) return refuse(t("edges.frame.deleted"));
  const needsGoal = status === "won" && !isFaction(actor);
  const goal = needsGoal ? await askText(actor.name, t("edges.manage.returningGoal"), t("edges.manage.recall")) : null;
  if ((needsGoal && !goal) || !(await playTable({ type: "recall", figure: id }))) return false;
  return status === "retired" || renew(actor, goal);
}

export async function dropOnStory(dropped: Dropped): Promise<unknown> {
  if (await dropOnTable(dropped)) return;
  const actor = dropped.kind === "actor" && actorsOf("edges").find(({ uuid }) => uuid === dropped.actor.uuid);
  if (!actor) return refuse(t("edges.table.wrongDrop"));
  const table = currentTable();
  if (table.members[actor.id]) return refuse(t("edges.table.alreadyHere", { name: actor.name }));
  return outsiders(table).includes(actor) ? adopt(actor) : refuse(t("edges.table.wrongDrop"));
}
