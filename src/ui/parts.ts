import type { Content, Part } from "../world/screen.ts";
import { t } from "./i18n.ts";
import type { TemplateContexts } from "./template-contexts.d.ts";

/**
 * The vocabulary of every card, sheet, panel and dialog. A part is the name of a template and its data; text in it is
 * always escaped. See docs/interface.md.
 */

export type { Content, Part };

export type Tone = "good" | "mixed" | "bad";

/** Something to press. */
export interface Control {
  /** Unique in its view and the same from one drawing to the next. It keeps the focus, and tests find it by this. */
  key: string;
  /** It is given its button, where there is a page. */
  run: (pressed?: HTMLElement) => unknown;
  /** Why it cannot be used now. */
  disabled?: string | null | false;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** The accessible name and tooltip, where the label is only a symbol. */
  title?: string;
  /** Counts every click, even in a double click or while an earlier one is still running. */
  repeatable?: boolean;
  /** It shows nobody else what is typed beside it, so a chat command there need not stop it. */
  sendsNothingToAll?: boolean;
  /** It makes a move at once. Pressed in the story window with no connection, it waits for the page to catch up. */
  mayWait?: boolean;
  /** Drag data, for a drop on a sheet or the hotbar. */
  drag?: object;
  /** Gets the drag data of another control that is dropped on the element whose `data-receiver` is this key. */
  receive?: (dragged: unknown) => unknown;
}

export const labelOf = (control: Control): string => ("label" in control ? String(control.label) : "");

/** What the view's listeners need of any field. */
export interface Input {
  key: string;
  label: string;
  value: unknown;
  readOnly: boolean;
  live?: boolean;
  /** What a text field holds. */
  text?: string;
  commit: (raw: string) => unknown;
  /** Why what was typed cannot be taken. */
  problem?: (raw: string) => string | null;
  onEnter?: () => unknown;
  onKeyDown?: (event: KeyboardEvent, field: HTMLElement) => void;
  onPaste?: (event: ClipboardEvent, field: HTMLElement) => void;
  /** A longer text stays in its field, uncut and unsaved, and stops the view's buttons until it is shortened. */
  maxLength?: number;
  /** For pasted documents, in which a line such as `/r 1d6` is nobody's attempt to whisper. */
  allowsChatCommands?: boolean;
}

/** What each template reads. The build works it out from the templates, and so does `npm run templates`. */
type Contexts = TemplateContexts<Content, Control, Input>;

/** A part drawn by `templates/<template>.hbs`. */
export const part = <Name extends keyof Contexts>(template: Name, context: Contexts[Name]): Part =>
  Object.assign({}, context, { template });

const group =
  (style: string) =>
  (...children: Content[]) =>
    part("parts/group", { style, children });

/** A padded band, ruled off from the one before. Everything but a header belongs in one. */
export const section = group("section");
/** Top to bottom, closely spaced. */
export const stack = group("stack");
/** Left to right, wrapping. */
export const cluster = group("cluster");
/** Equal columns. */
export const columns = group("columns");

export const header = (data: {
  title: string;
  aside?: string;
  /** A line in italics under the title. */
  subtitle?: string;
  progress?: { value: number; max: number };
}): Part =>
  part("parts/header", { ...data, segments: data.progress && filled(data.progress.value, data.progress.max) });

const filled = (value: number, max: number) => Array.from({ length: max }, (_, index) => index < value);

export type TextStyle = "body" | "muted" | "strong" | "heading" | "narration" | "quote";

/** Line breaks are kept. Empty text draws nothing. */
export const text = (value: string, style: TextStyle = "body"): Content =>
  value && part(style === "heading" ? "parts/heading" : "parts/text", { value, style });

/** A small grey label over a value. */
export const labelled = (label: string, ...children: Content[]): Part => stack(text(label, "muted"), ...children);

/** A name on the left and parts on the right. With `open`, the name is a button. */
export const row = (data: {
  label: string;
  note?: string;
  /** Marks whose move it is. */
  current?: boolean;
  open?: Control;
  lead?: Content;
  aside?: Content;
}): Part => part("parts/row", data);

export const notice = (value: string, tone: "info" | "warning" = "info"): Part => part("parts/notice", { value, tone });

/** A result, in word, shape and colour. */
export const verdict = (value: string, tone: Tone): Part =>
  part("parts/verdict", { value, tone, mark: { good: "●", mixed: "◐", bad: "○" }[tone] });

export interface Button extends Control {
  label: string;
  /** A second line, for the price or the odds. A disabled button shows its reason here, unless it is `small`. */
  hint?: string;
  /** `primary` is the one obvious next action; `wide` fills the line; `small` sits in a row. */
  style?: "primary" | "wide" | "small" | "quiet";
}

export const button = (data: Button): Part =>
  part("parts/button", { ...data, hint: (data.style !== "small" && data.disabled) || data.hint });

export const smallButton = (key: string, label: string, run: () => unknown): Part =>
  button({ key, label, style: "small", run });

export const tag = (data: { label: string; tone?: Tone; open?: Control; remove?: Control }): Part =>
  part("parts/tag", data);

export interface Die {
  /** Null for a die not yet rolled. */
  face: number | null;
  hit?: boolean;
  /** Draws a ring: an exploded die, or a critical. */
  special?: boolean;
}

export const dice = (sides: 6 | 10 | 20, faces: readonly Die[], total?: string): Part =>
  part("parts/dice", { sides, faces, total, hitLabel: t("core.dice.hit") });

/** A track such as ■■□□, read aloud as `label`. */
export const pips = (data: { value: number; max: number; label: string; shape?: "box" | "token" }): Part =>
  part("parts/pips", { shape: "box", ...data, segments: filled(data.value, data.max) });

/** Big numbers side by side. With `control`, a tile is a button. */
export const tiles = (
  items: readonly { label: string; value: string | number; note?: string; control?: Control; below?: Content }[],
): Part => part("parts/tiles", { items: items.map((item) => ({ ...item, isLong: `${item.value}`.length > 5 })) });

/** Folded away until asked for; it stays as the user left it. */
export const details = (key: string, summary: string, ...children: Content[]): Part =>
  part("parts/details", { key, summary, children });
