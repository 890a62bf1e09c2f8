import { reportingErrors } from "../../ui/notify.ts";
import { refreshViews } from "../../ui/refresh.ts";
import { world } from "../../world/world.ts";
import type { Reading } from "./reading.ts";

/** Closer to the end than this, the pane moves on with the story. */
const NEAR_END_PX = 48;
/** A post that only flashed past has not been read. */
const GLANCE_MS = 700;

const placeOf = (post: HTMLElement) => Number(post.dataset.place);

/** Scrolls the story pane, and marks as read what has been in it. */
export class Scroller {
  private seen = { scene: "", places: new Set<number>() };
  private height = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** A composer that grows must not cover the post that is being answered. */
  private readonly resizing = new ResizeObserver(() => this.settle());
  private readonly listening = new AbortController();

  constructor(
    private readonly pane: HTMLElement,
    private readonly reading: () => Reading,
  ) {
    const { signal } = this.listening;
    pane.addEventListener("scroll", () => this.onScroll(), { signal });
    document.addEventListener("visibilitychange", () => this.glanceSoon(), { signal });
    this.resizing.observe(pane);
    void document.fonts.ready.then(() => this.settle());
  }

  /** Call it after each drawing. */
  settle(): void {
    const { pane } = this;
    const reading = this.reading();
    if (pane.clientHeight === 0) return;
    const { goal } = reading;
    reading.goal = null;
    const post = typeof goal === "number" && this.posts().find((each) => placeOf(each) >= goal);
    if (post)
      pane.scrollTop += post.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 4;
    else if (goal === "start") pane.scrollTop = 0;
    else if (goal !== null || (reading.isAtEnd && reading.scene && reading.range.end === null))
      pane.scrollTop = pane.scrollHeight;
    this.notePlace();
  }

  /** The place of the post that a goal would have to name to bring the pane back to where it is. */
  postInSight(): number {
    const line = this.pane.getBoundingClientRect().top + this.pane.clientHeight / 4;
    const post = this.posts().find((each) => each.getBoundingClientRect().bottom > line);
    return post ? placeOf(post) : 0;
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    this.resizing.disconnect();
    this.listening.abort();
    await this.save();
  }

  private posts(): HTMLElement[] {
    return [...this.pane.querySelectorAll<HTMLElement>("[data-place]")];
  }

  /** Browsers report a scroll before a resize, and a pane that has only shrunk must not count as scrolled up. */
  private onScroll(): void {
    if (this.pane.clientHeight === this.height) this.notePlace();
    else this.settle();
  }

  private notePlace(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.pane;
    this.height = clientHeight;
    this.reading().isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    this.glanceSoon();
  }

  private glanceSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void reportingErrors(() => this.glance()), GLANCE_MS);
  }

  /** The mark moves only over posts that have all been in sight, so skipping to the end leaves it where it was. */
  private async glance(): Promise<void> {
    const reading = this.reading();
    const { scene, volume, range, page } = reading;
    if (!scene || !reading.isCurrentVolume || this.pane.ownerDocument.hidden || this.pane.clientHeight === 0) return;
    if (this.seen.scene !== scene.id) this.seen = { scene: scene.id, places: new Set() };
    const frame = this.pane.getBoundingClientRect();
    const { first, count } = reading.unreadIn(page);
    const unread = this.posts().filter((post) => placeOf(post) >= first);
    // Someone who scrolls down from the mark passes posts between two glances.
    let isFollowing = false;
    for (const post of unread) {
      const { top, bottom } = post.getBoundingClientRect();
      isFollowing ||= bottom > frame.top || this.seen.places.has(placeOf(post));
      if (isFollowing && top < frame.bottom) this.seen.places.add(placeOf(post));
    }
    const next = unread.find((post) => !this.seen.places.has(placeOf(post)));
    const reached = next ? placeOf(next) : (range.end ?? scene.posts().length);
    if (count === 0 || first < range.start || !reading.marks.markRead(volume, scene, reached)) return;
    refreshViews();
    await this.save();
  }

  private async save(): Promise<void> {
    const reading = this.reading();
    if (reading.isCurrentVolume && !world.isConnectionLost()) await reading.marks.save(reading.volume);
  }
}
