import { insertTextIntoField } from "text-field-edit";
import { readWhisper } from "../../rules/common/chat-command.ts";
import { MAX_NARRATION } from "../../rules/log/index.ts";
import { flagDraft, type Draft } from "../../ui/drafts.ts";
import { textArea } from "../../ui/fields.ts";
import { formatNumber } from "../../ui/i18n.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { part, type Part } from "../../ui/parts.ts";
import { keyOf } from "../../ui/patch.ts";
import { prose } from "../marks/prose.ts";
import { namedPeople } from "../mentions.ts";
import { t } from "../strings.ts";
import { dash, quotation, wrapped, type Edit, type Selected, type TextBox, type Wrapping } from "./edits.ts";
import { marksFromHtml } from "./pasted.ts";
import { askForPicture } from "./pictures.ts";
import { askForReaders, askWhomToCall } from "./readers.ts";

/** The plain text box in which prose is written, with its toolbar, keys and preview. */

export interface Writing {
  /** One that is not `live` is stored on leaving the box, and no key sends it. */
  draft: TextBox & { live?: true };
  key: string;
  label: string;
  placeholder?: string;
  rows?: number;
  hint?: string;
  maxLength?: number;
  /** True unless it is given. */
  hideLabel?: boolean;
  /** The key of the button that Ctrl+Enter presses, if that is not the main one of its form. */
  sentBy?: string;
  /** Whether its form sends a draft that starts with `/w` privately. */
  mayBePrivate?: boolean;
}

const fieldBeside = (element?: HTMLElement) => element?.closest(".grani-writing")?.querySelector("textarea") ?? null;

/** The box may hold more than has been stored, so a tool works on the box. */
const wordsIn = (field: HTMLTextAreaElement): TextBox => ({
  get value() {
    return field.value;
  },
  onChange(words) {
    field.value = words;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  },
});

/** As if it were typed, so that Ctrl+Z takes it back. */
function edit(field: HTMLTextAreaElement | null, change: (selected: Selected) => Edit): void {
  if (!field) return;
  const { start, end, insert, select } = change({
    text: field.value,
    start: field.selectionStart,
    end: field.selectionEnd,
  });
  field.focus();
  field.setSelectionRange(start, end);
  if (insert || end > start) insertTextIntoField(field, insert);
  if (select) field.setSelectionRange(start + select[0], start + select[1]);
}

const wrapping = (style: Wrapping) => (selected: Selected) => wrapped(selected, style);

/** By the key's place, so that they work in the Russian layout too. */
const KEYS: Record<string, Wrapping> = { KeyI: "italic", KeyB: "bold" };

function onKeyDown(event: KeyboardEvent, field: HTMLElement, { draft, sentBy }: Writing): void {
  const style = KEYS[event.code];
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && !event.isComposing;
  if (!isCommand || (!style && event.key !== "Enter")) return;
  event.preventDefault();
  event.stopPropagation();
  if (style) return edit(fieldBeside(field), wrapping(style));
  const form = field.closest(".grani-composer, .grani");
  const buttons = [...(form?.querySelectorAll<HTMLElement>("button") ?? [])];
  const main = buttons.findLast((each) => (sentBy ? keyOf(each) === sentBy : each.matches(".grani-button--primary")));
  if (draft.live && !event.repeat) main?.click();
}

/** Word processors put far more than the words on the clipboard. Past this, the plain text is pasted. */
const LONGEST_HTML = 1_000_000;

function onPaste(event: ClipboardEvent, field: HTMLTextAreaElement | null, draft: TextBox): void {
  const clipboard = event.clipboardData;
  if (!clipboard || !field) return;
  // A word processor adds a picture of the words that it copies.
  const file = clipboard.getData("text/plain") ? undefined : clipboard.files[0];
  const html = clipboard.getData("text/html");
  const marks = !file && html && html.length <= LONGEST_HTML && marksFromHtml(html);
  if (file) void reportingErrors(() => askForPicture(draft, field.selectionEnd, file));
  else if (marks) insertTextIntoField(field, marks);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** The focus goes back to the box, or a phone would put its keyboard away. */
const switching = (flag: Draft<boolean>) => (field: HTMLTextAreaElement | null) => {
  flag.onChange(!flag.value);
  field?.focus();
};

type Tool = Wrapping | "dash" | "quote" | "picture" | "mention" | "private" | "preview" | "more";

export function writingField({ draft, mayBePrivate, sentBy, ...box }: Writing): Part {
  const preview = flagDraft("story.preview");
  const showsAll = flagDraft("story.allTools");
  const tool = (name: Tool, sign: string, use: (field: HTMLTextAreaElement | null) => unknown) => ({
    key: `tool-${name}-${box.key}`,
    name,
    sign,
    title: t(`story.tool.${name}`),
    sendsNothingToAll: true,
    repeatable: true,
    run: (pressed?: HTMLElement) => use(fieldBeside(pressed)),
  });
  const editing = (name: Tool, sign: string, change: (selected: Selected) => Edit) =>
    tool(name, sign, (field) => edit(field, change));
  const target = (field: HTMLTextAreaElement | null) => (draft.live || !field ? draft : wordsIn(field));
  const { length } = draft.value;
  const words = () => (mayBePrivate && readWhisper(draft.value, namedPeople())?.text) || draft.value;
  return part("story/writing", {
    field: textArea({
      ...draft,
      hideLabel: true,
      ...box,
      hint: length > MAX_NARRATION * 0.9 ? `${formatNumber(length)} / ${formatNumber(MAX_NARRATION)}` : box.hint,
      onKeyDown: (event, field) => onKeyDown(event, field, { ...box, draft, sentBy }),
      onPaste: (event, field) => onPaste(event, fieldBeside(field), target(fieldBeside(field))),
    }),
    toolsLabel: t("story.tool.all"),
    tools: [
      editing("italic", t("story.tool.italicSign"), wrapping("italic")),
      editing("bold", t("story.tool.boldSign"), wrapping("bold")),
      editing("dash", "—", dash),
      editing("quote", "“", quotation),
      { ...tool("more", "⋯", switching(showsAll)), pressed: showsAll.value },
      editing("spoiler", "", wrapping("spoiler")),
      tool("picture", "", (field) => askForPicture(target(field), field?.selectionEnd)),
      tool("mention", "@", (field) => askWhomToCall(target(field), field?.selectionEnd)),
      ...(mayBePrivate ? [tool("private", "", () => askForReaders(draft))] : []),
      { ...tool("preview", "", switching(preview)), pressed: preview.value },
    ],
    previewLabel: t("story.tool.preview"),
    preview: preview.value && length <= MAX_NARRATION && prose({ id: box.key, text: words(), marked: true }),
  });
}
