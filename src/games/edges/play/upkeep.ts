import { actorByRef } from "../../../play/actors.ts";
import { myAssigned, myId } from "../../../play/people.ts";
import { seatOf } from "../../../rules/edges/table/state.ts";
import { clearDrafts } from "../../../ui/drafts.ts";
import { reportingErrors } from "../../../ui/notify.ts";
import { on } from "../../../world/events.ts";
import { world } from "../../../world/world.ts";
import { sceneLog } from "./scene-log.ts";
import { currentTable, TABLE_KIND, tableLog } from "./table-log.ts";

/** What follows a move without anyone asking for it. */

export const draftPrefix = (sceneId: string): string => `scene.${sceneId}.`;

export interface Upkeep {
  /** Brings a closed scene's page in the chronicle up to date. */
  writeUp: (scene: string) => Promise<unknown>;
}

/** Foundry asks at every login for the character of a player who has none assigned. */
async function assignCharacter(): Promise<unknown> {
  const seat = seatOf(currentTable(), myId());
  const character = actorByRef(seat?.character ?? "")?.id ?? null;
  return seat && myAssigned() !== character && world.people.updateMe({ character });
}

function sceneTouchedBy(id: string, kind: string): string | undefined {
  if (kind === sceneLog.kind) return sceneLog.get(id)?.closed ? id : undefined;
  const action = tableLog()?.steps.at(-1)?.move?.action;
  if (action?.type === "write") return "scene" in action.about ? action.about.scene : undefined;
  return action?.type === "revert" ? action.scene : undefined;
}

export function watchTable({ writeUp }: Upkeep): void {
  on("logChanged", ({ id, kind, closed, wroteHere }) => {
    if (kind !== sceneLog.kind && kind !== TABLE_KIND) return;
    if (closed) clearDrafts(draftPrefix(id));
    const scene = wroteHere && sceneTouchedBy(id, kind);
    if (scene) void reportingErrors(() => writeUp(scene));
    if (closed || kind === TABLE_KIND) void reportingErrors(assignCharacter);
  });
}
