import * as v from "valibot";
import { myId } from "../../../foundry/users.ts";
import { clearDrafts, draft, textDraft } from "../../../foundry/view/drafts.ts";
import { choice, multiChoice, select, textArea, textInput } from "../../../foundry/view/fields.ts";
import { button, type Content } from "../../../foundry/view/parts.ts";
import { LINE_LIMIT } from "../../../rules/edges/creation.ts";
import * as rules from "../../../rules/edges/table/index.ts";
import type { Frame, Member, Table } from "../../../rules/edges/table/index.ts";
import { pinned } from "../layout.ts";
import { t } from "../strings.ts";
import { explain, isDeleted } from "./log.ts";
import { direct, whyNotOpen } from "./opening.ts";
import { figureName, playerName } from "./table-text.ts";

/** The director's form. Everything has a default, so a scene can open in one click. */

type Kind = Frame["kind"];
type Cast = Frame["cast"];

const KINDS = ["faceOff", "deal", "introduction"] as const;
const DRAFT = "edges.frame.";

const castDraft = (kind: Kind) => draft(`${DRAFT}cast.${kind}`, v.nullable(rules.frameSchema.entries.cast), null);

/** The director's picks, brought up to date with who is still in play and who holds whom. */
function castOf(table: Table, kind: Kind): Cast {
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

function whyNotKind(table: Table, kind: Kind): string | null {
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

function faceOffCast(table: Table, cast: Cast): Content {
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
  const isAlone = cast.length > 1 && cast.every(({ player }) => player === cast[0]?.player);
  return [
    multiChoice({
      key: "frame-cast",
      label: t("edges.frame.cast"),
      hint: isAlone ? t("edges.frame.alone") : undefined,
      value: cast.map(({ figure }) => figure),
      options: optionsOf(table, [...personal, ...rules.sharedCharacters(table), ...rules.inPlay(table, "faction")]),
      onChange: (figures) => onChange(figures.map(partOf)),
    }),
    cast.filter(({ figure }) => !rules.holderOf(table, figure)).map(playedBy),
  ];
}

/** A Deal and an Introduction leave one pick: the last of the cast. */
const soloCast = (table: Table, kind: "deal" | "introduction", cast: Cast) =>
  choice({
    key: "frame-cast",
    label: t(`edges.frame.pick.${kind}`),
    value: cast.at(-1)?.figure ?? "",
    options: optionsOf(table, kind === "deal" ? rules.inPlay(table, "faction") : rules.newcomers(table, myId())),
    onChange: (figure) =>
      castDraft(kind).onChange([...(kind === "deal" ? cast.slice(0, 1) : []), { figure, player: myId() }]),
  });

export function framingForm(table: Table): Content {
  const chosen = draft(`${DRAFT}kind`, v.picklist(KINDS), "faceOff");
  const kind = [chosen.value, ...KINDS].find((each) => !whyNotKind(table, each)) ?? "faceOff";
  const cast = castOf(table, kind);
  const title = textDraft(`${DRAFT}title`);
  const question = textDraft(`${DRAFT}question`);
  const stage = textDraft(`${DRAFT}stage`);
  const number = table.past.filter(({ game, ending }) => game === table.game && ending !== "abandoned").length + 1;
  const untitled = t("edges.frame.untitled", { number });
  const run = async () => {
    const words = { title: title.value.trim() || untitled, question: question.value.trim(), text: stage.value };
    if (await direct({ kind, cast }, words)) clearDrafts(DRAFT);
  };
  const kinds = KINDS.map((value) => ({ value, label: t(`edges.kind.${value}`), disabled: whyNotKind(table, value) }));
  const line = { maxLength: LINE_LIMIT };
  return [
    choice({
      key: "frame-kind",
      label: t("edges.frame.kind"),
      hint: t(`edges.frame.about.${kind}`),
      value: kind,
      options: kinds,
      onChange: chosen.onChange,
    }),
    kind === "faceOff" ? faceOffCast(table, cast) : soloCast(table, kind, cast),
    textInput({ key: "frame-title", label: t("edges.frame.title"), placeholder: untitled, ...line, ...title }),
    textInput({ key: "frame-question", label: t("edges.frame.question"), ...line, ...question }),
    textArea({ key: "frame-stage", label: t("edges.frame.stage"), ...stage }),
    pinned(
      button({
        key: "open-scene",
        label: t("edges.frame.open"),
        style: "primary",
        disabled: whyNotOpen({ kind, cast }),
        run,
      }),
    ),
  ];
}
