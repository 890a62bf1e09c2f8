import type { Palette } from "../rules/common/look.ts";

let current: () => Palette = () => "ink";

/** Says where the colours of every window and card come from. */
export function followPalette(source: () => Palette): void {
  current = source;
}

/** On the window and not on the page, since Foundry 14 can move a window to a page of its own. */
export function paint(root: HTMLElement): void {
  const { dataset } = root.closest<HTMLElement>(".grani-window") ?? root;
  const palette = current();
  if (dataset.palette !== palette) dataset.palette = palette;
}
