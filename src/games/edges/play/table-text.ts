import { actorByRef } from "../../../play/actors.ts";
import type { TableMove } from "../../../rules/edges/table/moves.ts";
import { inPlay, seatOf, type Table } from "../../../rules/edges/table/state.ts";
import type { Step } from "../../../rules/log/index.ts";
import { listOf } from "../../../ui/i18n.ts";
import { isBlank } from "./data.ts";
import { nameOfPlayer } from "./table-log.ts";
import { sceneLog } from "./scene-log.ts";
import { t, tn } from "./strings.ts";

/** The table in words. Names outlive deleted users and actors. */

export const playerName = (table: Table, player: string): string => nameOfPlayer(player, seatOf(table, player)?.name);

export function figureName(table: Table, figure: string): string {
  const actor = actorByRef(figure);
  if (actor && !isBlank(actor)) return actor.name;
  return table.members[figure]?.claim?.blueprint.name ?? t("edges.table.deletedActor");
}

export const sceneTitle = (id: string): string => sceneLog.get(id)?.state.opening.title ?? t("edges.table.lostScene");

function factionNews(before: Table, after: Table): string | null {
  const line = (key: "factionsIn" | "factionsOut", table: Table, other: Table) => {
    const names = inPlay(table, "faction")
      .filter(({ id, claim }) => other.members[id]?.status !== "playing" || other.members[id].claim !== claim)
      .map(({ id, claim }) => claim?.blueprint.name ?? figureName(table, id));
    return names.length > 0 ? t(`edges.record.${key}`, { names: listOf(names) }) : [];
  };
  return [line("factionsOut", before, after), line("factionsIn", after, before)].flat().join(" ") || null;
}

export function describeStep({ move, by, authorName, before, after }: Step<TableMove, Table>): string | null {
  if (!move) return null;
  const { action } = move;
  const values = {
    who: nameOfPlayer(by, authorName),
    player: "player" in action ? playerName(before, action.player) : "",
    name: "figure" in action ? figureName(after, action.figure) : "",
    next: after.director ? playerName(after, after.director) : "",
  };
  switch (action.type) {
    case "leave":
      return t(action.player === by ? "edges.record.leave" : "edges.record.unseat", values);
    case "pace": {
      const pace = t(`edges.record.pace.${action.pace}`, values);
      return action.pace === "byPost" && action.deadline > 0
        ? `${pace} ${tn("edges.record.deadline", action.deadline)}`
        : pace;
    }
    case "setting":
      return factionNews(before, after);
    case "letPass":
    case "frameAhead":
      return null;
    case "interlude":
      return t("edges.record.interlude", { ...values, title: action.title });
    case "inInterlude":
      return t(action.ends ? "edges.record.endInterlude" : "edges.record.inInterlude", values);
    case "pass":
      if (action.late) return t("edges.record.late", values);
      return t(action.player === by ? "edges.record.pass" : "edges.record.skip", values);
    case "award":
      return t(action.by > 0 ? "edges.record.give" : "edges.record.takeAway", values);
    case "reorder": {
      const order = listOf(after.seats.map(({ player }) => playerName(after, player)));
      return t("edges.record.reorder", { ...values, order });
    }
    case "create":
      if (action.blueprint.type === "faction")
        return t("edges.record.faction", { ...values, name: action.blueprint.name });
      return t(action.personal ? "edges.record.personal" : "edges.record.shared", values);
    case "open":
      return t("edges.record.open", { ...values, title: sceneTitle(action.scene) });
    case "revert":
      return t("edges.record.revert", { ...values, title: sceneTitle(action.scene) });
    case "write":
      return t(`edges.record.write.${action.about.kind}`, values);
    case "newGame":
      return t(after.game > before.game ? "edges.record.newGame" : "edges.record.asksNewGame", values);
    default:
      return t(`edges.record.${action.type}`, values);
  }
}
