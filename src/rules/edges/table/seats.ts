import type { Action } from "./moves.ts";
import { playerAfter, refusal, seatOf, type Outcome, type Table } from "./state.ts";

const STARTING_TOKENS = 2;

export function join(table: Table, { name }: Action<"join">, player: string): Outcome {
  if (seatOf(table, player)) return refusal("alreadySeated");
  return {
    ...table,
    seats: [...table.seats, { player, name, character: null }],
    director: table.director ?? player,
    tokens: { [player]: STARTING_TOKENS, ...table.tokens },
  };
}

/** The character of a player who leaves becomes shared. */
export function leave(table: Table, { player }: Action<"leave">): Outcome {
  if (!seatOf(table, player)) return refusal("notSeated");
  const { scene } = table;
  if (scene?.director === player || scene?.cast.some((part) => part.player === player)) return refusal("inScene");
  const seats = table.seats.filter((seat) => seat.player !== player);
  const director = table.director === player ? playerAfter(table, player) : table.director;
  return { ...table, seats, director: seats.length > 0 ? director : null };
}

/** Anyone who sat down since the order was drawn up goes last. */
export function reorder(table: Table, { order }: Action<"reorder">): Outcome {
  const place = (player: string) => (order.includes(player) ? order.indexOf(player) : order.length);
  return { ...table, seats: table.seats.toSorted((a, b) => place(a.player) - place(b.player)) };
}

export function pass(table: Table, { player }: Action<"pass">): Outcome {
  if (table.scene) return refusal("sceneOpen");
  if (table.director !== player) return refusal("turnMoved");
  return { ...table, director: playerAfter(table, player) };
}

export function award(table: Table, { player, by }: Action<"award">): Outcome {
  if (!seatOf(table, player)) return refusal("notSeated");
  const held = (table.tokens[player] ?? 0) + by;
  return held < 0 ? refusal("noTokens") : { ...table, tokens: { ...table.tokens, [player]: held } };
}

export function playOn(table: Table): Outcome {
  return table.playingOn ? refusal("alreadyDone") : { ...table, playingOn: true };
}

/** Seats, and the figures still in play, carry over. Those who left may now be recalled. */
export function newGame(table: Table, { after }: Action<"newGame">): Outcome {
  if (table.scene) return refusal("sceneOpen");
  if (after !== table.game) return refusal("alreadyDone");
  const tokens = Object.fromEntries(table.seats.map((seat) => [seat.player, STARTING_TOKENS]));
  return { ...table, game: table.game + 1, tokens, exits: [], playingOn: false };
}
