/** Every view on screen is drawn again, once, after anything it may show has changed. */

export interface Refreshable {
  root: HTMLElement;
  refresh(): void;
}

/** Foundry builds a card some time before it puts it on the page, and never says when it takes one off. */
const INSERTION_MS = 10_000;

const views = new Map<Refreshable, { born: number }>();
const holds = new Set<Promise<unknown>>();
let scheduled = false;

export function track(view: Refreshable): void {
  if (!views.has(view)) views.set(view, { born: performance.now() });
}

export function untrack(view: Refreshable): void {
  views.delete(view);
}

export async function viewsReleased(): Promise<void> {
  while (holds.size > 0) await Promise.allSettled(holds);
}

export const areViewsHeld = (): boolean => holds.size > 0;

/** Keeps every view as it is until `until` settles: while dice are in the air, nothing may show their result. */
export function holdViews(until: Promise<unknown>): void {
  const hold = until.finally(() => holds.delete(hold));
  holds.add(hold);
}

export function refreshViews(): void {
  if (scheduled) return;
  scheduled = true;
  void viewsReleased().then(() => {
    scheduled = false;
    if (holds.size > 0) return refreshViews();
    for (const [view, { born }] of views) {
      if (view.root.isConnected || performance.now() - born < INSERTION_MS) view.refresh();
      else views.delete(view);
    }
  });
}
