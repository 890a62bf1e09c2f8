import { actorByRef, update } from "../../../play/actors.ts";
import { actorsOf } from "../../../play/game.ts";
import { fills } from "../../../rules/edges/fills.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import { LINE_LIMIT } from "../../../rules/edges/creation.ts";
import { inPlay, type Member, type Table } from "../../../rules/edges/table/index.ts";
import { askText } from "../../../ui/dialogs.ts";
import { refuse } from "../../../ui/notify.ts";
import type { Dropped, GameActor } from "../../../world/records.ts";
import {
  goalOf,
  goalSetTo,
  influenceSetTo,
  isBlank,
  isFaction,
  kindOf,
  parametersOf,
  parametersSetTo,
} from "../play/data.ts";
import { options } from "../play/options.ts";
import { t } from "../play/strings.ts";
import { currentTable, playTable, tableLog } from "../play/table-log.ts";
import { dropOnTable } from "../setting/drop.ts";

/** Bringing existing actors to the table. */

/** Actors made by hand, which this user could bring to the table. */
export const outsiders = (table: Table): GameActor[] =>
  actorsOf("edges").filter((actor) => actor.isOwner && !isBlank(actor) && !table.members[actor.id]);

export const adopt = (actor: GameActor): Promise<boolean> =>
  playTable({ type: "adopt", figure: actor.id, kind: kindOf(actor) });

/** Mends whatever took it out of the game, or it would leave again after its first scene. */
function renewals(actor: GameActor, recalled: NonNullable<Member["recalled"]>): (FollowUp["run"] | false)[] {
  const { returningParameter: least, factionExit } = fills.current;
  const values = parametersOf(actor);
  if (isFaction(actor)) {
    const isOut = values.some((value) => value <= factionExit.defeated || value >= factionExit.won);
    return [isOut && (() => update(actor, influenceSetTo(options.get().factionInfluence)))];
  }
  const goal = goalOf(actor);
  const needsGoal = recalled.goal !== "" && goal.id !== recalled.id && goal.ticks.every(Boolean);
  const mended = values.map((value) => (value < least ? least : undefined));
  return [
    needsGoal && (() => update(actor, goalSetTo(recalled.id, recalled.goal))),
    mended.some(Boolean) && (() => update(actor, parametersSetTo(actor, mended))),
  ];
}

export const recallFollowUps = (): FollowUp[] =>
  inPlay(currentTable()).flatMap(({ id, recalled }) => {
    const actor = recalled && actorByRef(id);
    const work = recalled && actor?.isOwner ? renewals(actor, recalled) : [];
    return work.flatMap((run, place) => (run ? { key: `renew ${id} ${place}`, restsOn: tableLog(), run } : []));
  });

export async function recall({ id, status }: Member): Promise<unknown> {
  const actor = actorByRef(id);
  if (!actor) return refuse(t("edges.frame.deleted"));
  const needsGoal = status === "won" && !isFaction(actor);
  const goal = needsGoal
    ? await askText(actor.name, t("edges.manage.returningGoal"), t("edges.manage.recall"), { maxLength: LINE_LIMIT })
    : "";
  return goal !== null && playTable({ type: "recall", figure: id, goal });
}

export async function dropOnStory(dropped: Dropped): Promise<unknown> {
  if (await dropOnTable(dropped)) return;
  const actor = dropped.kind === "actor" && actorsOf("edges").find(({ uuid }) => uuid === dropped.actor.uuid);
  if (!actor) return refuse(t("edges.table.wrongDrop"));
  const table = currentTable();
  if (table.members[actor.id]) return refuse(t("edges.table.alreadyHere", { name: actor.name }));
  return outsiders(table).includes(actor) ? adopt(actor) : refuse(t("edges.table.wrongDrop"));
}
