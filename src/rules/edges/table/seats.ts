import type { Origin } from "../../log/index.ts";
import { fills } from "../fills.ts";
import { FATE } from "../model.ts";
import type { Action, TableMove } from "./moves.ts";
import { people, playerAfter, refusal, seatOf, STARTING_TOKENS, type Table, type TableOrRefusal } from "./state.ts";

/** Fate keeps its seat only beside a player who is alone, or until the scene that it is in has closed. */
export function dismissFate(table: Table): Table {
  if (!seatOf(table, FATE) || people(table).length === 1 || table.scene) return table;
  const seats = table.seats.filter(({ player }) => player !== FATE);
  const director = table.director === FATE ? playerAfter(table, FATE) : table.director;
  return { ...table, seats, director: seats.length > 0 ? director : null };
}

export function join(table: Table, { name }: Action<"join">, player: string): TableOrRefusal {
  if (seatOf(table, player)) return refusal("alreadySeated");
  return dismissFate({
    ...table,
    seats: [...table.seats, { player, name, character: null }],
    director: table.director ?? player,
    tokens: { [player]: STARTING_TOKENS, ...table.tokens },
  });
}

/** The character of a player who leaves becomes shared. */
export function leave(table: Table, { player }: Action<"leave">, move: TableMove): TableOrRefusal {
  if (!seatOf(table, player)) return refusal("notSeated");
  const { scene } = table;
  const playing = scene?.id === move.scene?.id ? move.scene?.players : scene?.players;
  if (playing?.includes(player)) return refusal("inScene");
  const seats = table.seats.filter((seat) => seat.player !== player);
  const director = table.director === player ? playerAfter(table, player) : table.director;
  return dismissFate({ ...table, seats, director: seats.length > 0 ? director : null });
}

/** Anyone who sat down since the order was drawn up goes last. */
export function reorder(table: Table, { order }: Action<"reorder">): TableOrRefusal {
  const place = (player: string) => (order.includes(player) ? order.indexOf(player) : order.length);
  return { ...table, seats: table.seats.toSorted((a, b) => place(a.player) - place(b.player)) };
}

export function pass(table: Table, { player }: Action<"pass">): TableOrRefusal {
  if (table.scene) return refusal("sceneOpen");
  if (table.director !== player) return refusal("turnMoved");
  return { ...table, director: playerAfter(table, player) };
}

export function award(table: Table, { player, by }: Action<"award">, { rules }: Origin): TableOrRefusal {
  if (!seatOf(table, player)) return refusal("notSeated");
  if (table.scene?.seated.includes(player) && fills.of(rules).giftsGoToScene) return refusal("giftInScene");
  const held = (table.tokens[player] ?? 0) + by;
  return held < 0 ? refusal("noTokens") : { ...table, tokens: { ...table.tokens, [player]: held } };
}
