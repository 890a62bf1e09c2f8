import morphdom from "morphdom";
import { keepingFocus } from "./focus.ts";

const FIELD = "input, textarea, select, option";

// Not `instanceof`, which fails in a window that Foundry 14 has detached.
export const isElement = (node: EventTarget): node is HTMLInputElement => "getAttribute" in node;
export const keyOf = (node?: EventTarget): string =>
  (node && isElement(node) && node.getAttribute("data-control")) || "";

interface Change {
  /** The HTML of each top-level part as it is shown. Empty if that cannot be relied on. */
  shown: readonly string[];
  wanted: readonly string[];
  /** Text that fields keep, whatever their markup says. */
  typed: ReadonlyMap<string, string>;
}

/** The nodes of the leading parts that stay the same, such as a post above its form. They need no parsing. */
function unchangedNodes({ childNodes }: HTMLElement, { shown, wanted }: Change): Node[] {
  // Otherwise a part has several nodes, or a module has added one.
  if (childNodes.length !== shown.length) return [];
  const changed = shown.findIndex((html, place) => html !== wanted[place]);
  return [...childNodes].slice(0, changed < 0 ? shown.length : changed);
}

/** Changes only what differs, and keeps the focus, the caret and open folds. */
export function patch(root: HTMLElement, change: Change): void {
  const kept = unchangedNodes(root, change);
  const target = root.ownerDocument.createElement("div");
  target.innerHTML = change.wanted.slice(kept.length).join("");
  for (const field of target.querySelectorAll<HTMLInputElement>("input, textarea")) {
    const typed = change.typed.get(keyOf(field));
    if (typed !== undefined) field.value = typed;
  }
  for (const folded of target.querySelectorAll("details")) {
    folded.open = root.querySelector(`details[open][data-control="${CSS.escape(keyOf(folded))}"]`) !== null;
  }
  target.prepend(...kept.map((node) => node.cloneNode()));
  // What a field holds is not in its markup.
  const mayDiffer = (from: Element, to: Element) =>
    !from.isEqualNode(to) || from.matches(FIELD) || from.querySelector(FIELD) !== null;
  keepingFocus(root, () =>
    morphdom(root, target, {
      childrenOnly: true,
      getNodeKey: (node) => keyOf(node) || undefined,
      onBeforeElUpdated: (from, to) => !kept.includes(from) && mayDiffer(from, to),
    }),
  );
}
