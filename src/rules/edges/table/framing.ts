import type { Figure, SceneOpening, SceneOptions } from "../model.ts";
import type { Frame } from "./moves.ts";
import { holderOf, inPlay, seatOf, seatsFrom, type Member, type Table } from "./state.ts";

export function roleOf(table: Table, member: Pick<Member, "id" | "kind">): Figure["kind"] {
  if (member.kind === "faction") return "faction";
  return holderOf(table, member.id) ? "personal" : "shared";
}

/** Those the director could introduce, their own character first. */
export function newcomers(table: Table, director: string): Member[] {
  const isOwn = (member: Member) => holderOf(table, member.id)?.player === director;
  return inPlay(table)
    .filter((member) => !member.introduced && (isOwn(member) || !holderOf(table, member.id)))
    .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
}

/** Who would naturally play a figure: its holder; else the director, if free; else the next player with no part. */
export function playerFor(table: Table, figure: string, director: string, cast: Frame["cast"]): string {
  const isFree = (player: string) => !cast.some((part) => part.player === player && part.figure !== figure);
  const order = seatsFrom(table, director).map((seat) => seat.player);
  return holderOf(table, figure)?.player ?? order.find(isFree) ?? order[1] ?? director;
}

/** The cast to offer first. It is short of figures when the table has none to fit. */
export function suggestedCast(table: Table, kind: Frame["kind"], director: string): Frame["cast"] {
  const personal = seatsFrom(table, director).flatMap((seat) => seat.character ?? []);
  const unheld = inPlay(table).flatMap(({ id }) => (personal.includes(id) ? [] : id));
  const figures = {
    faceOff: [...personal, ...unheld].slice(0, 2),
    introduction: [newcomers(table, director)[0]?.id],
    deal: [seatOf(table, director)?.character, inPlay(table, "faction")[0]?.id],
  }[kind];
  if (kind !== "faceOff") return figures.flatMap((figure) => (figure ? { figure, player: director } : []));
  return figures.reduce<Frame["cast"]>(
    (cast, figure) => (figure ? [...cast, { figure, player: playerFor(table, figure, director, cast) }] : cast),
    [],
  );
}

export interface Framing extends Pick<SceneOpening, "kind" | "title" | "question" | "director" | "cast"> {
  options: SceneOptions;
}

/** Adds what the table knows to the director's framing. A face-off's cast is put in turn order. */
export function sceneOpening(table: Table, framing: Framing): SceneOpening {
  const players = seatsFrom(table, framing.director).map(({ player, name }) => ({
    id: player,
    name,
    tokens: table.tokens[player] ?? 0,
  }));
  const place = (player: string) => players.findIndex(({ id }) => id === player);
  const cast =
    framing.kind === "faceOff" ? framing.cast.toSorted((a, b) => place(a.player) - place(b.player)) : framing.cast;
  return { ...framing, players, cast };
}
