/**
 * Runs in the page. Views are copied as they are met, and then laid out side by side, whole and at their narrowest, so
 * that one pass checks them all and one screenshot shows them all.
 */

/** Copies every card, and every window but the story, that differs from those copied so far, with whatever is folded opened. */
export function collectViews(): void {
  const kept: Map<string, HTMLElement> = (globalThis.keptViews ??= new Map());
  for (const view of document.querySelectorAll<HTMLElement>(".grani-window:not(.grani-story), #chat .grani-card")) {
    if (!view.querySelector(".grani > *, :scope.grani > *")) continue;
    // Two views with the same parts and controls differ only in their words and numbers.
    const parts = [...view.querySelectorAll<HTMLElement>("*")].map(
      (part) => `${part.getAttribute("class")}:${part.dataset.control?.replace(/\w{16}/g, "") ?? ""}`,
    );
    const shape = [...new Set(parts)].join();
    if (kept.has(shape)) continue;
    const copy = view.cloneNode(true) as HTMLElement;
    copy.dataset.view = view.id || `card “${view.innerText.replace(/\s+/g, " ").slice(0, 40)}”`;
    const width = view.matches(".grani-window") ? getComputedStyle(view).minWidth : `${view.offsetWidth}px`;
    copy.style.cssText = `position: static; width: ${width}; height: auto; max-height: none; margin: 0 0 12px; box-shadow: none`;
    for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
    for (const folded of copy.querySelectorAll("details")) folded.open = true;
    kept.set(shape, copy);
  }
}

export const handOverViews = (): [shape: string, html: string][] =>
  [...globalThis.keptViews].map(([shape, view]) => [shape, view.outerHTML]);

/** Adds the copies made on another page. */
export function addViews(views: [shape: string, html: string][]): void {
  for (const [shape, html] of views) {
    const copy = new Range().createContextualFragment(html).firstElementChild;
    if (!globalThis.keptViews.has(shape)) globalThis.keptViews.set(shape, copy);
  }
}

/** Replaces the page with the copies, and gives their number. */
export function hangViews(): number {
  const wall = Object.assign(document.createElement("main"), { id: "gallery" });
  wall.style.cssText = "position: absolute; columns: 300px 6; gap: 12px; width: 1884px; padding: 12px";
  for (const view of globalThis.keptViews.values()) {
    const frame = wall.appendChild(document.createElement("section"));
    frame.style.breakInside = "avoid";
    frame.append(view);
  }
  document.body.replaceChildren(wall);
  for (const root of [document.documentElement, document.body]) root.style.overflow = "visible";
  return wall.children.length;
}

/** Text that is cut off, overlaps other text, breaks in the middle of an ordinary word, or was never translated. */
export function layoutFaults(): string[] {
  const faults = new Set<string>();
  const boxesOf = (node: Node, from: number, to: number) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  };

  for (const view of document.querySelectorAll<HTMLElement>("[data-view]")) {
    const note = (what: string, text: string) =>
      faults.add(`${view.dataset.view}: ${what}: ${text.trim().slice(0, 60)}`);
    const edge = view.getBoundingClientRect();
    const placed: { box: DOMRect; node: Node; text: string; pane: Element | null }[] = [];
    const walker = document.createTreeWalker(view, NodeFilter.SHOW_TEXT);

    while (walker.nextNode()) {
      const [node, parent] = [walker.currentNode, walker.currentNode.parentElement!];
      const text = node.textContent!;
      if (!text.trim() || !parent.closest(".grani") || parent.closest("textarea")) continue;
      if (/GRANI\.|\{\w+\}|undefined|NaN/.test(text)) note("not translated", text);
      const isForScreenReaders = parent.closest(".grani-unseen") || getComputedStyle(parent).clipPath === "inset(50%)";
      if (isForScreenReaders || parent.closest("select")) continue;
      const holder = parent.closest("button, .grani-tile, .grani-tag, .grani-die")?.getBoundingClientRect() ?? edge;
      // What is scrolled out of the importer's preview lies under the rest of its window, unseen.
      const pane = parent.closest(".grani-importer__preview");

      for (const box of boxesOf(node, 0, text.length)) {
        const isOutside = ({ left, right }: DOMRect) => box.left < left - 1 || box.right > right + 1;
        if (isOutside(edge) || isOutside(holder)) note("sticks out", text);
        // A line's box is taller than its letters, so neighbouring lines share a few pixels.
        const other = placed.find(
          (it) =>
            it.node !== node &&
            it.pane === pane &&
            Math.min(it.box.right, box.right) - Math.max(it.box.left, box.left) > 1 &&
            Math.min(it.box.bottom, box.bottom) - Math.max(it.box.top, box.top) > 5,
        );
        if (other) note(`overlaps “${other.text.trim().slice(0, 30)}”`, text);
        placed.push({ box, node, text, pane });
      }
      for (const { 0: word, index } of text.matchAll(/\p{L}+|\d+/gu)) {
        if (word.length <= 12 && boxesOf(node, index, index + word.length).length > 1) note("broken word", word);
      }
    }
    for (const field of view.querySelectorAll<HTMLInputElement>(".grani input[placeholder]")) {
      field.value = field.placeholder;
      if (field.scrollWidth > field.clientWidth) note("hint cut off", field.placeholder);
      field.value = field.defaultValue;
    }
    for (const part of view.querySelectorAll(".grani *")) {
      const { left, right, width } = part.getBoundingClientRect();
      if (width > 1 && (left < edge.left - 1 || right > edge.right + 1)) note("sticks out", part.outerHTML);
    }
  }
  return [...faults];
}
