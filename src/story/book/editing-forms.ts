import { myId, userName } from "../../play/people.ts";
import { flagDraft, textDraft, type Draft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { button, cluster, details, notice, part, stack, text, type Content } from "../../ui/parts.ts";
import { BOOK_LINES, LINE_LIMIT, ROLE_LINES, type EditionMove, type Edits } from "../../rules/common/edition.ts";
import { prose } from "../marks/prose.ts";
import type { Role, Scene, Volume } from "../model.ts";
import { dotted } from "../strings.ts";
import { POSTS_AT_ONCE, type Reading } from "../window/reading.ts";
import { writingField } from "../writing/field.ts";
import { CAMPAIGN, editionLog, editsOf } from "./edition.ts";
import { tookPlace, type Piece } from "./prose.ts";
import { t } from "./strings.ts";

/** The forms of the editing pass: for the pages round the chapters, and for one chapter. */

const small = (key: string, label: string, run: () => unknown, pressed?: boolean) =>
  button({ key, label, style: "small", pressed, run });

/** A line that saves itself, and shows what the book says while it is empty. */
const lineField = (
  key: string,
  label: string,
  value: string,
  placeholder: string,
  move: (words: string) => EditionMove,
) =>
  textInput({
    key,
    label,
    value,
    placeholder,
    maxLength: LINE_LIMIT,
    onChange: (words) => editionLog.play(move(words)),
  });

function titleFields(of: string, title: string): Content {
  const edits = editsOf(of);
  const placeholders = { title, authors: t("book.editing.authorsHint"), dedication: "" };
  return BOOK_LINES.map((line) =>
    lineField(`${of}-${line}`, t(`book.editing.${line}`), edits.line(line), placeholders[line], (words) => ({
      type: "line",
      of,
      line,
      words,
    })),
  );
}

function roleFields(of: string, edits: Edits, role: Role): Content {
  const fields = ROLE_LINES.map((line) =>
    lineField(`${line}-${role.id}`, t(`book.editing.${line}`), edits.roleLine(role.id, line), role[line], (words) => ({
      type: "role",
      of,
      role: role.id,
      line,
      words,
    })),
  );
  return details(`role-${role.id}`, role.name, stack(fields));
}

export function frontForm({ story, volume }: Reading): Content {
  const [edits, roles, volumes] = [editsOf(volume.id), volume.roles(), story.volumes()];
  return [
    titleFields(volume.id, volume.title),
    volumes.length > 1 &&
      details("campaign", t("book.editing.campaign"), stack(titleFields(CAMPAIGN, volumes.at(0)?.title ?? ""))),
    roles.length > 0 && text(t("book.cast"), "heading"),
    roles.map((role) => roleFields(volume.id, edits, role)),
  ];
}

/** Words being written for the book. Closing the form keeps its draft. */
class Writing {
  private readonly isOpen: Draft<boolean>;
  private readonly draft: Draft<string>;

  constructor(
    private readonly key: string,
    private readonly move: EditionMove,
    stored: string,
  ) {
    this.isOpen = flagDraft(`book.writing.${move.of}.${key}`);
    this.draft = textDraft(`book.words.${move.of}.${key}`, stored);
  }

  opener(label: string): Content {
    return !this.isOpen.value && small(this.key, label, () => this.isOpen.onChange(true));
  }

  form(label: string, hint: string): Content {
    const { key, move, draft, isOpen } = this;
    const save = async () => {
      const words = draft.value;
      if (!(await editionLog.play(move, { text: words })) || draft.value !== words) return;
      draft.clear();
      isOpen.clear();
    };
    return (
      isOpen.value &&
      stack(
        writingField({ draft, key: `${key}-text`, label, hideLabel: false, hint, rows: 5, sentBy: `${key}-save` }),
        cluster(
          small(`${key}-save`, t("book.editing.save"), save),
          small(`${key}-close`, t("book.editing.close"), isOpen.clear),
        ),
      )
    );
  }
}

interface Chapter {
  volume: Volume;
  scene: Scene;
  edits: Edits;
  partEdits: Edits;
}

/** This user's own passage at a place. Each has one there at most. */
function passageAt({ scene, edits }: Chapter, after?: string) {
  const mine = edits.passagesAfter(after).find(({ by }) => by === myId());
  const writing = new Writing(
    `passage-${after ?? "first"}`,
    { type: "passage", of: scene.id, after },
    mine?.text ?? "",
  );
  return {
    isWritten: mine !== undefined,
    opener: (label: string) => writing.opener(label),
    form: writing.form(t("book.editing.passage"), t("book.editing.passageHint")),
  };
}

/** What the editing pass says of a piece, and offers to do with it. */
function toolsFor(chapter: Chapter, piece: Piece): { label: string; tools?: Content; forms?: Content } {
  const { volume, scene, partEdits } = chapter;
  switch (piece.is) {
    case "post": {
      const { id, by, speaker, words, original } = piece;
      const reword = new Writing(`reword-${id}`, { type: "reword", of: scene.id, post: id }, words.text);
      const after = passageAt(chapter, id);
      const mayAdd = !after.isWritten && !piece.hasGap;
      const isNamed = speaker !== undefined && partEdits.isNamed(speaker);
      const name = () => speaker && editionLog.play({ type: "name", of: volume.id, speaker, isNamed: !isNamed });
      return {
        label: dotted(speaker, userName(by, piece.player), words !== original && t("book.editing.reworded")),
        tools: [
          by === myId() && reword.opener(t("book.editing.reword")),
          speaker && small(`name-${id}`, t("book.editing.name"), name, isNamed),
          mayAdd && after.opener(t("book.editing.after")),
        ],
        forms: [reword.form(t("book.editing.rewording"), t("book.editing.rewordHint")), mayAdd && after.form],
      };
    }
    case "passage": {
      const own = piece.by === myId() ? passageAt(chapter, piece.after) : undefined;
      const label = dotted(t("book.editing.passage"), userName(piece.by, piece.player));
      return { label, tools: own?.opener(t("book.editing.reword")), forms: own?.form };
    }
    case "gap": {
      const fill = passageAt(chapter, piece.after);
      if (fill.isWritten) return { label: t("book.editing.gap") };
      return { label: t("book.editing.gap"), tools: fill.opener(t("book.editing.fill")), forms: fill.form };
    }
    case "break":
    case "answer":
      return { label: t(`book.editing.${piece.is}`) };
  }
}

function pieceRow(chapter: Chapter, piece: Piece): Content {
  const { id, is, isOmitted } = piece;
  const { label, tools, forms } = toolsFor(chapter, piece);
  const omit = () => editionLog.play({ type: "omit", of: chapter.scene.id, post: id, isOmitted: !isOmitted });
  const omitLabel = t(is === "gap" ? "book.editing.noGap" : "book.editing.omit");
  return part("story/book-piece", {
    is,
    label,
    isOmitted,
    words: "words" in piece ? prose(piece.words) : is === "gap" && text(piece.untold),
    tools: cluster(tools, small(`omit-${id}`, omitLabel, omit, isOmitted)),
    forms,
  });
}

export function chapterForm(chapter: Chapter, pieces: Piece[], start: Draft<number>): Content {
  const { scene, edits } = chapter;
  if (!tookPlace(scene)) return notice(t("book.editing.notInProse"));
  const opening = passageAt(chapter);
  const turn = (key: "earlier" | "later", to: number) => small(key, t(`book.editing.${key}`), () => start.onChange(to));
  const end = start.value + POSTS_AT_ONCE;
  return [
    lineField(`${scene.id}-title`, t("book.editing.chapterTitle"), edits.line("title"), scene.title, (words) => ({
      type: "line",
      of: scene.id,
      line: "title",
      words,
    })),
    !opening.isWritten && [cluster(opening.opener(t("book.editing.opening"))), opening.form],
    start.value > 0 && cluster(turn("earlier", Math.max(0, start.value - POSTS_AT_ONCE))),
    pieces.slice(start.value, end).map((piece) => pieceRow(chapter, piece)),
    end < pieces.length && cluster(turn("later", end)),
  ];
}
