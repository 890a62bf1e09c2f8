/** Every view on screen is drawn again, once, after anything it may show has changed. */

/** An old card can wait a moment, and needs no redraw at all while what it records stays the same. */
export type Need = "now" | "later" | "none";

export interface Refreshable {
  root: HTMLElement;
  refresh(): void;
  need(): Need;
  /** The keys of the drafts that its last drawing read. */
  readonly drafts: ReadonlySet<string>;
}

/** Foundry builds a card some time before it puts it on the page, and never says when it takes one off. */
const INSERTION_MS = 10_000;

/** A chat log holds many old cards, and drawing them first would hold up the live one. */
const LATER_MS = 250;

const views = new Map<Refreshable, { born: number }>();
const holds = new Set<Promise<unknown>>();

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

function redraw(wanted: (view: Refreshable) => boolean): void {
  for (const [view, { born }] of views) {
    if (!view.root.isConnected && performance.now() - born > INSERTION_MS) views.delete(view);
    else if (wanted(view)) view.refresh();
  }
}

/** If a card has the focus, draws it and `next` at once, so that the focus can pass between them. */
export function redrawFocused(next: Refreshable): void {
  const holder = next.root.ownerDocument.activeElement?.closest(".grani-card");
  if (holder && !areViewsHeld()) redraw((view) => view.root === holder || view === next);
}

/** Makes a function that asks for one redraw, however often it is called before that comes. */
function scheduler(wait: () => Promise<unknown>, wanted: (view: Refreshable) => boolean): () => void {
  let scheduled = false;
  const run = async () => {
    await wait();
    while (holds.size > 0) await viewsReleased();
    scheduled = false;
    redraw(wanted);
  };
  return () => {
    if (!scheduled) void run();
    scheduled = true;
  };
}

const soon = scheduler(
  () => Promise.resolve(),
  (view) => view.need() === "now",
);
const later = scheduler(
  () => new Promise((resolve) => setTimeout(resolve, LATER_MS)),
  (view) => view.need() !== "none",
);

export function refreshViews(): void {
  soon();
  later();
}

/** A field shows its own letters, so what depends on them is drawn once the writer pauses. */
const PAUSE_MS = 250;

const changedDrafts = new Set<string>();
let draftsRead: Set<string> | null = null;
let pause: ReturnType<typeof setTimeout> | undefined;

export function notingDrafts<Drawn>(keys: Set<string>, draw: () => Drawn): Drawn {
  keys.clear();
  draftsRead = keys;
  try {
    return draw();
  } finally {
    draftsRead = null;
  }
}

export function noteDraftRead(key: string): void {
  draftsRead?.add(key);
}

export function noteDraftChanged(key: string): void {
  changedDrafts.add(key);
  queueMicrotask(() => pause ?? catchUpWithDrafts());
}

/** Call it with each keystroke. */
export function awaitPause(): void {
  clearTimeout(pause);
  pause = setTimeout(catchUpWithDrafts, PAUSE_MS);
}

/** Draws the views that show a changed draft, now: a button must not act on what was typed a moment ago. */
export function catchUpWithDrafts(): void {
  clearTimeout(pause);
  pause = undefined;
  const keys = [...changedDrafts];
  changedDrafts.clear();
  if (keys.length === 0) return;
  if (areViewsHeld()) refreshViews();
  else redraw(({ drafts }) => keys.some((key) => drafts.has(key)));
}
