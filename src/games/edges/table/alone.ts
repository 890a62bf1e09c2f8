import { myId } from "../../../play/people.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { people, seatOf, type Table } from "../../../rules/edges/table/index.ts";
import type { Button } from "../../../ui/parts.ts";
import { t } from "../play/strings.ts";
import { beginGuided, seatFate } from "./begin-alone.ts";

/** The ways into a game for one. */

export const mayPlayAlone = (table: Table): boolean =>
  !table.scene && !seatOf(table, FATE) && people(table).every((player) => player === myId());

export const aloneButton = (table: Table): Button | false =>
  mayPlayAlone(table) && { key: "play-alone", label: t("edges.fate.seat"), run: seatFate };

export const guidedButton = (table: Table): Button | false =>
  mayPlayAlone(table) && table.past.length === 0 && { key: "learn", label: t("edges.fate.learn"), run: beginGuided };
