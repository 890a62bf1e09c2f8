import type { Origin } from "../../log/index.ts";
import { fills } from "../fills.ts";
import type { Action } from "./moves.ts";
import { isOver, people, refusal, STARTING_TOKENS, type Table, type TableOrRefusal } from "./state.ts";

/** The end of one game, and the beginning of the next. */

export function playOn(table: Table, { rules }: Origin): TableOrRefusal {
  if (table.playingOn) return refusal("alreadyDone");
  const wasReverted = table.past.at(-1)?.ending === "reverted" && !isOver(table, table.exitsToEnd);
  if (wasReverted && fills.of(rules).playOnNeedsEnding) return refusal("notOver");
  return { ...table, playingOn: true, playedOnFrom: { ...table.playedOnFrom, [table.game]: table.past.length } };
}

/** Whose agreement a new game would still lack if this player asked for one. */
export function agreementLacking(table: Table, by: string, exitsToEnd = table.exitsToEnd): string[] {
  if (table.rules === null || isOver(table, exitsToEnd)) return [];
  return people(table).filter((player) => player !== by && !table.wantNewGame.includes(player));
}

/** Seats, and the figures still in play, carry over. Those who left may now be recalled. */
export function newGame(table: Table, { after, exitsToEnd }: Action<"newGame">, { by, rules }: Origin): TableOrRefusal {
  if (table.scene) return refusal("sceneOpen");
  if (after !== table.game) return refusal("alreadyDone");
  if (fills.of(rules).newGameNeedsAgreement && agreementLacking(table, by, exitsToEnd).length > 0) {
    return table.wantNewGame.includes(by)
      ? refusal("alreadyDone")
      : { ...table, wantNewGame: [...table.wantNewGame, by] };
  }
  return {
    ...table,
    game: table.game + 1,
    gameStarts: table.gameStarts.and(table.past.length),
    rules: null,
    tokens: Object.fromEntries(table.seats.map((seat) => [seat.player, STARTING_TOKENS])),
    exits: [],
    plans: [],
    lowered: [],
    playingOn: false,
    wantNewGame: [],
  };
}

export const keepGame = (table: Table): TableOrRefusal =>
  table.wantNewGame.length > 0 ? { ...table, wantNewGame: [] } : refusal("alreadyDone");
