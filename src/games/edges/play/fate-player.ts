import type { PlayOptions } from "../../../play/log/log.ts";
import { userName } from "../../../play/people.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { t } from "./strings.ts";

export const nameOfPlayer = (player: string, saved?: string): string =>
  player === FATE ? t("edges.fate.name") : userName(player, saved);

/** The options for a move that this user makes as `player`, who is themselves or Fate. */
export const asPlayer = (player: string): PlayOptions =>
  player === FATE ? { as: { id: FATE, name: nameOfPlayer(FATE) } } : {};
