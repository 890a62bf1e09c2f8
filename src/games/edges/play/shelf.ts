import { defineOnlyLog } from "../../../play/log/only-log.ts";
import { currentOf, currentText, EMPTY_SHELF, settingProcedure } from "../../../rules/setting/setting-library.ts";
import { t } from "./strings.ts";

/** The log of the table's settings. */

export const SHELF_ID = "edges-setting";

export const shelfLog = defineOnlyLog(settingProcedure, {
  id: SHELF_ID,
  blank: EMPTY_SHELF,
  explain: ({ code }) => t(`edges.setting.refusal.${code}`),
});

export const { state: shelf, play: playShelf } = shelfLog;

/** For storing with a roll or a scene: the default names are left blank, so that each reader gets their own. */
export const storedParameterNames = (): string[] => currentOf(shelf())?.module.parameters ?? ["", "", "", ""];

/** The text that the table played in at that time, for a scene from before scenes named theirs. */
export function textAt(time: number): string | null {
  const step = shelfLog.steps().findLast(({ at }) => (at ?? 0) <= time);
  return currentText(step?.after ?? EMPTY_SHELF);
}
