import * as v from "valibot";

const entrySchema = v.object({ graniDepth: v.number() });

const depthInHistory = () => (v.is(entrySchema, history.state) ? history.state.graniDepth : 0);

/** Gives the browser's history one entry for each screen that is open, so that the phone's own Back closes the top one. */
class BackButton {
  /** What each press of Back would do, the next one last. */
  private ways: () => (() => unknown)[] = () => [];
  private depth = 0;
  /** A screen was closed by a button of ours, and the history has yet to follow. */
  private isRewinding = false;
  private isReloading = false;

  constructor() {
    addEventListener("popstate", (event) => this.onPop(event), { capture: true });
  }

  follow(ways: () => (() => unknown)[]): void {
    this.ways = ways;
    this.depth = depthInHistory();
    this.update();
  }

  /** Call it whenever a screen may have opened or closed. */
  update(): void {
    if (this.isRewinding || this.isReloading) return;
    const wanted = this.ways().length;
    while (this.depth < wanted) history.pushState({ graniDepth: ++this.depth }, "");
    this.isRewinding = this.depth > wanted;
    if (this.isRewinding) history.go(wanted - this.depth);
  }

  /** A move through the history would call a reload off, so it waits for one and allows no more. */
  reload(): void {
    this.isReloading = true;
    if (!this.isRewinding) location.reload();
  }

  private onPop(event: PopStateEvent): void {
    const [before, wasRewinding] = [this.depth, this.isRewinding];
    this.depth = depthInHistory();
    this.isRewinding = false;
    if (before === 0 && this.depth === 0) return;
    event.stopImmediatePropagation();
    if (this.isReloading) location.reload();
    else if (!wasRewinding) for (const goBack of this.ways().slice(this.depth).reverse()) goBack();
    this.update();
  }
}

/** It listens before Foundry does, which may take any Back for leaving the game. */
export const backButton = new BackButton();
