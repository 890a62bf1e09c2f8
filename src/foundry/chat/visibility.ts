import { untyped, type Data } from "../casts.ts";
import { isV14 } from "../version.ts";

/** The creation option that makes a message as visible as this user has chosen for their rolls. */
export function chosenVisibility(): Data {
  const name = isV14() ? "messageMode" : "rollMode";
  return { [name]: game.settings.get("core", untyped(name)) };
}

const isChosen = (...modes: unknown[]) => Object.values(chosenVisibility()).some((mode) => modes.includes(mode));

export const isChosenVisibilityPublic = (): boolean => isChosen("publicroll", "public", "ic");
export const isChosenVisibilityBlind = (): boolean => isChosen("blindroll", "blind");
