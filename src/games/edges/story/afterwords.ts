import { amGM, myId } from "../../../play/people.ts";
import { narrationDraft, takeFromDraft } from "../../../play/words.ts";
import { LINE_LIMIT } from "../../../rules/edges/creation.ts";
import { revertible, sharedByRevert, type About, type PastScene } from "../../../rules/edges/table/index.ts";
import { deriveId } from "../../../rules/log/index.ts";
import { composer } from "../../../story/composer.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { flagDraft } from "../../../ui/drafts.ts";
import { textInput } from "../../../ui/fields.ts";
import { listOf } from "../../../ui/i18n.ts";
import { button, type Button, type Content } from "../../../ui/parts.ts";
import { fieldLine } from "../parts/layout.ts";
import { t } from "../play/strings.ts";
import { currentTable, playTable, whyNot } from "../play/table-log.ts";
import { figureName } from "../play/table-text.ts";

/** Words that hold nobody up: a loser's account, a scene's answer, an epilogue. */

const keyOf = (about: About) => deriveId(JSON.stringify(about));

async function write(about: About): Promise<void> {
  const text = narrationDraft(keyOf(about)).value;
  if (text.trim() && (await playTable({ type: "write", about }, { text })))
    takeFromDraft(narrationDraft(keyOf(about)), text);
}

function nameIn(about: About): string {
  if (about.kind === "account") return figureName(currentTable(), about.part);
  return about.kind === "exit" ? figureName(currentTable(), about.figure) : "";
}

/** Whether its form has been put off, and waits under the scene instead of in the composer. */
export const isPutOff = (about: About) => flagDraft(`later.${keyOf(about)}`);

export function wordsForm(about: About, mayPutOff = false): Content {
  const draft = narrationDraft(keyOf(about));
  const { kind } = about;
  if (kind === "postscript") return null;
  const values = { name: nameIn(about) };
  const label = t(`edges.words.${kind}.prompt`, values);
  const disabled = !draft.value.trim() && t("edges.table.needsWords");
  const main: Button = { key: `${kind}-post`, label: t(`edges.words.${kind}.post`), disabled, run: () => write(about) };
  if (kind === "answer") {
    const field = textInput({ ...draft, key: "answer-text", label, maxLength: LINE_LIMIT, onEnter: main.run });
    return fieldLine(field, button({ ...main, style: "small" }));
  }
  return composer({
    title: t(`edges.words.${kind}.title`, values),
    narration: { draft, key: `${kind}-text`, label, placeholder: label },
    links: [mayPutOff && { key: "later", label: t("edges.words.later"), run: () => isPutOff(about).onChange(true) }],
    main,
  });
}

export function revertButton(past: PastScene): Content {
  const table = currentTable();
  const action = { type: "revert", scene: past.id, host: amGM() || undefined } as const;
  if (revertible(table)?.id !== past.id || whyNot(action)) return null;
  const label = t("edges.table.revert");
  const names = sharedByRevert(table, past).map(({ figure }) => figureName(table, figure));
  const question = [
    t("edges.table.revertAsk"),
    names.length > 0 && t("edges.table.revertShares", { names: listOf(names) }),
  ];
  const run = async () => (await confirm(label, question.filter(Boolean).join("\n\n"), label)) && playTable(action);
  return button({ key: "scene-revert", label, style: "quiet", run });
}

export const isMine = ({ by }: { by: string }): boolean => by === myId();
