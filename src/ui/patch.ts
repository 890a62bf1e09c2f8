import morphdom from "morphdom";
import { keepingFocus } from "./focus.ts";

const FIELD = "input, textarea, select, option";

// Not `instanceof`, which fails in a window that Foundry 14 has detached.
export const isElement = (node: EventTarget): node is HTMLInputElement => "getAttribute" in node;
export const keyOf = (node?: EventTarget): string =>
  (node && isElement(node) && node.getAttribute("data-control")) || "";

/** Changes only what differs, and keeps the focus, the caret and open folds. Fields keep what is `typed` in them. */
export function patch(root: HTMLElement, html: string, typed: ReadonlyMap<string, string>): void {
  const target = root.ownerDocument.createElement("div");
  target.innerHTML = html;
  for (const field of target.querySelectorAll<HTMLInputElement>("input, textarea")) {
    const text = typed.get(keyOf(field));
    if (text !== undefined) field.value = text;
  }
  for (const folded of target.querySelectorAll("details")) {
    folded.open = root.querySelector(`details[open][data-control="${CSS.escape(keyOf(folded))}"]`) !== null;
  }
  // What a field holds is not in its markup.
  const mayDiffer = (from: Element, to: Element) =>
    !from.isEqualNode(to) || from.matches(FIELD) || from.querySelector(FIELD) !== null;
  keepingFocus(root, () =>
    morphdom(root, target, {
      childrenOnly: true,
      getNodeKey: (node) => keyOf(node) || undefined,
      onBeforeElUpdated: mayDiffer,
    }),
  );
}
