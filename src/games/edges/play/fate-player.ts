import type { PlayOptions } from "../../../play/log/log.ts";
import { myId, userName } from "../../../play/people.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { t } from "./strings.ts";

export const nameOfPlayer = (player: string, saved?: string): string =>
  player === FATE ? t("edges.fate.name") : userName(player, saved);

/** The options for a move that this user makes as `player`, who is themselves, Fate, or a director who wrote ahead. */
export const asPlayer = (player: string): PlayOptions =>
  player === myId() ? {} : { as: { id: player, name: nameOfPlayer(player) } };
