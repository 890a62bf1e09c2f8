import { defineLog } from "../../../play/log/define-log.ts";
import {
  currentOf,
  currentText,
  EMPTY_SHELF,
  settingProcedure,
  type Shelf,
  type ShelfMove,
} from "../../../rules/setting/setting-library.ts";
import { refuse } from "../../../ui/notify.ts";
import { t } from "./strings.ts";

/** The log of the table's settings. */

export const SHELF_ID = "edges-setting";

export const shelfLog = defineLog(settingProcedure, {
  singleton: SHELF_ID,
  explain: ({ code }) => t(`edges.setting.refusal.${code}`),
});

export const shelf = (): Shelf => shelfLog.get(SHELF_ID)?.state ?? EMPTY_SHELF;

export async function playShelf(move: ShelfMove): Promise<boolean> {
  return shelfLog.get(SHELF_ID)?.play(move) ?? refuse(shelfLog.problem(SHELF_ID) ?? "");
}

/** For storing with a roll or a scene: the default names are left blank, so that each reader gets their own. */
export const storedParameterNames = (): string[] => currentOf(shelf())?.module.parameters ?? ["", "", "", ""];

/** The text that the table played in at that time, for a scene from before scenes named theirs. */
export function textAt(time: number): string | null {
  const step = shelfLog.get(SHELF_ID)?.steps.findLast(({ at }) => (at ?? 0) <= time);
  return currentText(step?.after ?? EMPTY_SHELF);
}
