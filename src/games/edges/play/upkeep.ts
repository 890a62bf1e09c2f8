import { actorByRef } from "../../../play/actors.ts";
import { currentGame } from "../../../play/game.ts";
import { myAssigned, myId } from "../../../play/people.ts";
import { runChore } from "../../../play/runtime.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { seatOf } from "../../../rules/edges/table/state.ts";
import { clearDrafts } from "../../../ui/drafts.ts";
import { reportingErrors } from "../../../ui/notify.ts";
import { on } from "../../../world/events.ts";
import { world } from "../../../world/world.ts";
import { toMove } from "./attention.ts";
import { sceneLog } from "./scene-log.ts";
import { currentTable, TABLE_KIND, tableLog } from "./table-log.ts";

/** What follows a move without anyone asking for it. */

/** The draft that says a newcomer is being guided. It lasts one scene. */
export const GUIDED = "edges.guided";
/** Long enough for the card of the move that Fate answers to be posted first. */
const FATE_THINKS_MS = 400;

export const draftPrefix = (sceneId: string): string => `scene.${sceneId}.`;

export interface Upkeep {
  playFate: () => Promise<unknown>;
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

export function watchTable({ playFate, writeUp }: Upkeep): void {
  const moveForFate = (now: boolean) =>
    runChore({
      key: "fate",
      isDue: () => currentGame().id === "edges" && toMove().includes(FATE),
      may: ({ id }) => seatOf(currentTable(), id) !== undefined,
      run: playFate,
      now,
    });
  on("logChanged", ({ id, kind, closed, wroteHere }) => {
    if (kind !== sceneLog.kind && kind !== TABLE_KIND) return;
    for (const prefix of closed ? [draftPrefix(id), GUIDED] : []) clearDrafts(prefix);
    const scene = wroteHere && sceneTouchedBy(id, kind);
    if (scene) void reportingErrors(() => writeUp(scene));
    if (closed || kind === TABLE_KIND) void reportingErrors(assignCharacter);
    void moveForFate(false);
    if (wroteHere && toMove().includes(FATE)) setTimeout(() => void moveForFate(true), FATE_THINKS_MS);
  });
  void moveForFate(false);
}
