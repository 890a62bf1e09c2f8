import type { Figure, SceneKind, SceneOpening, SceneOptions } from "../model.ts";
import { KINDS } from "../scene/kinds.ts";
import type { Frame } from "./moves.ts";
import {
  gameFills,
  holderOf,
  inPlay,
  mayBeIntroduced,
  paceOf,
  playerAfter,
  seatOf,
  seatsFrom,
  type Member,
  type Table,
} from "./state.ts";

export function roleOf(table: Table, member: Pick<Member, "id" | "kind">): Figure["kind"] {
  if (member.kind === "faction") return "faction";
  return holderOf(table, member.id) ? "personal" : "shared";
}

/** Those the director could introduce, their own character first. */
export function newcomers(table: Table, director: string): Member[] {
  const isOwn = (member: Member) => holderOf(table, member.id)?.player === director;
  return inPlay(table)
    .filter((member) => mayBeIntroduced(table, member.id) && (isOwn(member) || !holderOf(table, member.id)))
    .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
}

/** Who would naturally play a figure: its holder; else the director, if free; else the next player with no part. */
export function playerFor(table: Table, figure: string, director: string, cast: Frame["cast"]): string {
  const isFree = (player: string) => !cast.some((part) => part.player === player && part.figure !== figure);
  const order = seatsFrom(table, director).map((seat) => seat.player);
  return holderOf(table, figure)?.player ?? order.find(isFree) ?? order[1] ?? director;
}

/** Who would naturally speak for the faction in a Deal. */
export const voiceFor = (table: Table, director: string): string =>
  gameFills(table).dealHasVoice ? playerAfter(table, director) : director;

const playedBy = (player: string, figure?: string | null) => (figure ? [{ figure, player }] : []);

const SUGGESTIONS: Record<SceneKind, (table: Table, director: string) => Frame["cast"]> = {
  faceOff(table, director) {
    const personal = seatsFrom(table, director).flatMap((seat) => seat.character ?? []);
    const unheld = inPlay(table).flatMap(({ id }) => (personal.includes(id) ? [] : id));
    return [...personal, ...unheld]
      .slice(0, 2)
      .reduce<Frame["cast"]>(
        (cast, figure) => [...cast, { figure, player: playerFor(table, figure, director, cast) }],
        [],
      );
  },
  introduction: (table, director) => playedBy(director, newcomers(table, director)[0]?.id),
  deal: (table, director) => [
    ...playedBy(director, seatOf(table, director)?.character),
    ...playedBy(voiceFor(table, director), inPlay(table, "faction")[0]?.id),
  ],
};

/** The cast to offer first. It is short of figures when the table has none to fit. */
export const suggestedCast = (table: Table, kind: SceneKind, director: string): Frame["cast"] =>
  SUGGESTIONS[kind](table, director);

export interface Framing extends Pick<
  SceneOpening,
  "kind" | "title" | "question" | "place" | "director" | "cast" | "announced"
> {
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
  const cast = KINDS[framing.kind].isContested
    ? framing.cast.toSorted((a, b) => place(a.player) - place(b.player))
    : framing.cast;
  const lowered = table.lowered.filter((id) => cast.some(({ figure }) => figure.id === id));
  return { ...framing, players, cast, pace: paceOf(table), lowered };
}
