import { trusted, untyped, type Data } from "./casts.ts";

/** Everything that differs between Foundry 13 and 14. */

export const SYSTEM = "grani";

const isV14 = () => game.release.generation >= 14;

/** The creation option that makes a message as visible as this user has chosen for their rolls. */
export function chosenVisibility(): Data {
  const name = isV14() ? "messageMode" : "rollMode";
  return { [name]: game.settings.get("core", untyped(name)) };
}

const isChosen = (...modes: unknown[]) => Object.values(chosenVisibility()).some((mode) => modes.includes(mode));

export const isChosenVisibilityPublic = (): boolean => isChosen("publicroll", "public", "ic");
export const isChosenVisibilityBlind = (): boolean => isChosen("blindroll", "blind");

/** Update data that deletes `key` from the object it is merged into. */
export const deletion = (key: string): Data =>
  isV14() ? { [key]: trusted<{ _del: unknown }>(globalThis)._del } : { [`-=${key}`]: null };
