import type { LineSpan } from "../../../rules/setting/index.ts";

/** Selects lines of the text area within `root`, and scrolls to them. */
export function selectLines(root: HTMLElement, [first, last]: LineSpan): void {
  const area = root.querySelector("textarea");
  if (!area) return;
  const whole = area.value;
  const upTo = (line: number) => whole.split("\n", line).join("\n");
  // The height of the text down to the line says how far to scroll, however it wraps.
  area.value = upTo(first);
  const top = area.scrollHeight > area.clientHeight ? area.scrollHeight - area.clientHeight / 2 : 0;
  area.value = whole;
  area.setSelectionRange(first > 1 ? upTo(first - 1).length + 1 : 0, upTo(last).length);
  area.focus();
  area.scrollTop = top;
}
