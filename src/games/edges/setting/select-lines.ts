import type { LineSpan } from "../../../rules/setting/index.ts";

/** The lines that are selected, even in part, in the text area within `root`. */
export function selectedLines(root: HTMLElement): LineSpan | null {
  const area = root.querySelector("textarea");
  if (!area || area.selectionStart === area.selectionEnd) return null;
  const lineAt = (place: number) => area.value.slice(0, place).split("\n").length;
  return [lineAt(area.selectionStart), lineAt(area.selectionEnd - 1)];
}

/** Puts `whole` in that text area, selects some of its lines and scrolls to them. */
export function selectLines(root: HTMLElement, whole: string, [first, last]: LineSpan): void {
  const area = root.querySelector("textarea");
  if (!area) return;
  const upTo = (line: number) => whole.split("\n", line).join("\n");
  // The height of the text down to the line says how far to scroll, however it wraps.
  area.value = upTo(first);
  const top = area.scrollHeight > area.clientHeight ? area.scrollHeight - area.clientHeight / 2 : 0;
  area.value = whole;
  area.setSelectionRange(first > 1 ? upTo(first - 1).length + 1 : 0, upTo(last).length);
  area.focus();
  area.scrollTop = top;
}
