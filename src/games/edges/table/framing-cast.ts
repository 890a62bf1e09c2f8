import * as v from "valibot";
import { myId } from "../../../play/people.ts";
import type { Frame, Member, Table } from "../../../rules/edges/table/index.ts";
import { ask } from "../../../ui/dialogs.ts";
import { draft } from "../../../ui/drafts.ts";
import { choice, multiChoice, select } from "../../../ui/fields.ts";
import { button, cluster, section, type Content } from "../../../ui/parts.ts";
import { FRAME_DRAFTS, myPlan } from "../play/opening.ts";
import { t } from "../play/strings.ts";
import { explain, isDeleted } from "../play/table-log.ts";
import { figureName, playerName } from "../play/table-text.ts";
import * as rules from "../../../rules/edges/table/index.ts";

/** Who is in the scene that a director is framing. */

type Kind = Frame["kind"];
type Cast = Frame["cast"];

/** Of a larger cast, the rest are picked from a list. */
const MOST_BUTTONS = 14;

export const castDraft = (kind: Kind) =>
  draft(
    `${FRAME_DRAFTS}cast.${kind}`,
    v.nullable(rules.frameSchema.entries.cast),
    myPlan()?.kind === kind ? (myPlan()?.cast ?? null) : null,
  );

/** The director's picks, brought up to date with who is still in play and who holds whom. */
export function castOf(table: Table, kind: Kind): Cast {
  const isAvailable = ({ figure }: Cast[number]) => table.members[figure]?.status === "playing" && !isDeleted(figure);
  const suggested = rules.suggestedCast(table, kind, myId()).filter(isAvailable);
  const picked = castDraft(kind).value?.filter(isAvailable);
  if (!picked) return suggested;
  if (kind !== "faceOff") return rules.castRefusal(table, { kind, cast: picked }, myId()) ? suggested : picked;
  return picked.map(({ figure, player }) => ({
    figure,
    player: rules.holderOf(table, figure)?.player ?? (rules.seatOf(table, player) ? player : myId()),
  }));
}

export function whyNotKind(table: Table, kind: Kind): string | null {
  const cast = rules.suggestedCast(table, kind, myId());
  if (kind === "introduction" && cast.length === 0) return t("edges.frame.allIntroduced");
  const refusal = rules.castRefusal(table, { kind, cast }, myId());
  return refusal && explain(refusal);
}

const optionsOf = (table: Table, members: Member[]) =>
  members.map(({ id }) => ({
    value: id,
    label: figureName(table, id),
    disabled: isDeleted(id) && t("edges.frame.deleted"),
  }));

export function faceOffCast(table: Table, cast: Cast): Content {
  const { onChange } = castDraft("faceOff");
  const partOf = (figure: string) =>
    cast.find((part) => part.figure === figure) ?? { figure, player: rules.playerFor(table, figure, myId(), cast) };
  const players = table.seats.map(({ player }) => ({ value: player, label: playerName(table, player) }));
  const playedBy = ({ figure, player }: Cast[number]) =>
    select({
      key: `frame-player-${figure}`,
      label: t("edges.frame.playedBy", { name: figureName(table, figure) }),
      value: player,
      options: players,
      onChange: (chosen) => onChange(cast.map((part) => (part.figure === figure ? { figure, player: chosen } : part))),
    });
  const personal = table.seats.flatMap(({ character }) => table.members[character ?? ""] ?? []);
  const all = [...personal, ...rules.sharedCharacters(table), ...rules.inPlay(table, "faction")];
  const isAtHand = ({ id }: Member, place: number) => place < MOST_BUTTONS || cast.some(({ figure }) => figure === id);
  const addOther = async () => {
    const others = optionsOf(
      table,
      all.filter((member, place) => !isAtHand(member, place)),
    );
    const figure = await ask<string>({
      id: "frame-others",
      title: t("edges.frame.cast"),
      present: (answer) =>
        section(
          cluster(
            others.map(({ value, ...shown }) => button({ ...shown, key: `other-${value}`, run: () => answer(value) })),
          ),
        ),
    });
    if (figure) onChange([...cast, partOf(figure)]);
  };
  const isAlone = cast.length > 1 && cast.every(({ player }) => player === cast[0]?.player);
  return [
    multiChoice({
      key: "frame-cast",
      label: t("edges.frame.cast"),
      hint: isAlone ? t("edges.frame.alone") : undefined,
      value: cast.map(({ figure }) => figure),
      options: optionsOf(table, all.filter(isAtHand)),
      onChange: (figures) => onChange(figures.map(partOf)),
    }),
    all.length > MOST_BUTTONS &&
      button({ key: "frame-others", label: t("edges.frame.others"), style: "quiet", run: addOther }),
    cluster(cast.filter(({ figure }) => !rules.holderOf(table, figure)).map(playedBy)),
  ];
}

/** A Deal and an Introduction leave one pick: the last of the cast. */
export const soloCast = (table: Table, kind: "deal" | "introduction", cast: Cast) =>
  choice({
    key: "frame-cast",
    label: t(`edges.frame.pick.${kind}`),
    value: cast.at(-1)?.figure ?? "",
    options: optionsOf(table, kind === "deal" ? rules.inPlay(table, "faction") : rules.newcomers(table, myId())),
    onChange: (figure) =>
      castDraft(kind).onChange([
        ...(kind === "deal" ? cast.slice(0, 1) : []),
        { figure, player: kind === "deal" ? rules.voiceFor(table, myId()) : myId() },
      ]),
  });
