import type { Origin } from "../../log/index.ts";
import { missingSteps } from "../creation.ts";
import type { Action } from "./moves.ts";
import { isUndone } from "./scenes.ts";
import { holderOf, isCast, refuse, seatOf, withdraw, withMember } from "./state.ts";
import type { Member, Outcome, Table, TableRefusal } from "./state.ts";

function enter(table: Table, id: string, kind: Member["kind"], claim: Member["claim"]): Table {
  const member: Member = { id, kind, claim, status: "playing", since: table.game, introduced: false };
  return { ...table, members: { ...table.members, [id]: member } };
}

/** Why this player may not take a new personal character now, or null if they may. */
export function swapRefusal(table: Table, player: string): TableRefusal | null {
  const seat = seatOf(table, player);
  if (!seat) return refuse("notSeated");
  const { character } = seat;
  if (character === null) return null;
  // The character may have left in a scene that was undone afterwards; the one taken in its place must stand.
  const lastAppearance = table.past.findLast((scene) => scene.cast.some((part) => part.figure === character));
  if (isUndone(lastAppearance) && !isCast(table, character)) return null;
  if (table.scene) return refuse("sceneOpen");
  const isSettingUp = table.past.at(-1)?.game !== table.game;
  return table.director === player || isSettingUp ? null : refuse("notYourTurn");
}

export function take(table: Table, figure: string, player: string): Outcome {
  const member = table.members[figure];
  if (member?.status !== "playing") return refuse("notInPlay");
  if (member.kind !== "character") return refuse("notACharacter");
  if (holderOf(table, figure)) return refuse("held");
  if (isCast(table, figure)) return refuse("inScene");
  const seats = table.seats.map((seat) => (seat.player === player ? { ...seat, character: figure } : seat));
  return swapRefusal(table, player) ?? { ...table, seats };
}

export function create(table: Table, { figure, blueprint, personal }: Action<"create">, { id, by }: Origin): Outcome {
  if (table.members[figure]) return refuse("claimed");
  if (missingSteps(blueprint).length > 0) return refuse("unfinished");
  const entered = enter(table, figure, blueprint.type, { id, by, blueprint });
  return personal ? take(entered, figure, by) : entered;
}

export function adopt(table: Table, { figure, kind }: Action<"adopt">): Outcome {
  return table.members[figure] ? refuse("claimed") : enter(table, figure, kind, null);
}

export function retire(table: Table, { figure }: Action<"retire">): Outcome {
  if (table.members[figure]?.status !== "playing") return refuse("notInPlay");
  return isCast(table, figure) ? refuse("inScene") : withdraw(table, figure, "retired");
}

/** One who was set aside may return at once; one who won or was defeated, in a later game. */
export function recall(table: Table, { figure }: Action<"recall">): Outcome {
  const member = table.members[figure];
  if (!member) return refuse("notInPlay");
  if (member.status === "playing") return refuse("alreadyDone");
  if (member.status !== "retired" && member.since === table.game) return refuse("cannotReturnYet");
  return withMember(table, figure, { status: "playing", since: table.game });
}
