import type { Data } from "../casts.ts";
import { t } from "../i18n.ts";
import { isV14 } from "../version.ts";

/** The creation option that makes a message as visible as this user has chosen for their rolls. */
export function chosenVisibility(): Data {
  const name = isV14() ? "messageMode" : "rollMode";
  const mode: unknown = game.settings.get("core", name);
  // In v14's "in character" mode a token would speak the roll's text.
  return { [name]: mode === "ic" ? "public" : mode };
}

const isChosen = (...modes: unknown[]) => Object.values(chosenVisibility()).some((mode) => modes.includes(mode));

export const isChosenVisibilityPublic = (): boolean => isChosen("publicroll", "public");
export const isChosenVisibilitySelf = (): boolean => isChosen("selfroll", "self");
export const isChosenVisibilityBlind = (): boolean => isChosen("blindroll", "blind");

/** For a roll that is a move in a log, which no mode can hide. */
export const publicRollHint = (): string => (isChosenVisibilityPublic() ? "" : t("core.dice.seenByAll"));
