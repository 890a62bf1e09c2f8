import { myAsks } from "../../play/asks.ts";
import { myId } from "../../play/people.ts";
import type { Content } from "../../ui/parts.ts";
import { refreshViews } from "../../ui/refresh.ts";
import { world } from "../../world/world.ts";
import type { Scene, ShowComposer, Story, Volume } from "../model.ts";
import { ReadMarks, type Unread } from "./read-marks.ts";

/** A scene by its place in the volume, or one of the other pages. */
export type Page = number | "title" | "search" | "table" | "people" | "preparation" | "book";
export type Tab = "scenes" | "story" | "cast";

/** With the whole screen, the story and the composer take turns. */
export type FormScreen = "write" | "decide";

export interface Phone {
  /** The screens that are open over the story, the topmost last. */
  screens: FormScreen[];
  /** The stamp of the form whose button has just been pressed. */
  sending: string | null;
  /** The id of the ask that the form answered when it was last drawn. */
  answering?: string;
  /** Gives the screen back to Foundry. */
  leave: () => unknown;
}

/** How many posts, and how many scenes, are drawn at a time. */
export const POSTS_AT_ONCE = 30;
export const SCENES_AT_ONCE = 20;

/** Where the reader is in the story. */
export class Reading {
  readonly id = world.newId();
  readonly marks = new ReadMarks();
  tab: Tab = "story";
  page: Page = "title";
  /** The first post that is drawn and the one past the last. A null end follows the scene as it grows. */
  range: { start: number; end: number | null } = { start: 0, end: null };
  /** The post above which "new" is ruled. It stays there while the scene is being read. */
  divider: number | null = null;
  /** Whether the story pane is scrolled to its last line. */
  isAtEnd = true;
  /** What the composer last showed: an ask by its id, or null for the story's own form. */
  form: { ask: string | null; isPicked?: boolean; passedOver?: string[] } | null = null;
  isAside = false;
  /** On the page "people": whose own page is open. */
  known: string | null = null;
  scenesListed = SCENES_AT_ONCE;
  listsAllParts = false;
  /** Where the story pane should scroll once it is drawn. */
  goal: number | "start" | "end" | null = null;
  /** Draws the page "book". The book's code is fetched on first use, and leaves it here. */
  editingPage?: () => Content;
  /** Null while the volume is the one being played. */
  volumePlace: number | null = null;
  /** The last page, while the reader is on it and so moves on with the table. */
  private followed: { volume: string; page: Page; posts: number } | null = null;

  /** `phone` is given while the story has the whole screen. */
  constructor(
    readonly story: Story,
    readonly phone: Phone | null = null,
  ) {
    const unread = this.marks.firstUnread(this.volume);
    this.show(unread === null || this.isAskedSince(unread) ? this.lastPage : unread);
  }

  get volume(): Volume {
    const volumes = this.story.volumes();
    const volume = volumes.at(this.volumePlace ?? volumes.length - 1) ?? volumes.at(0);
    if (!volume) throw new Error("A story always has a volume.");
    return volume;
  }

  get isCurrentVolume(): boolean {
    return this.volumePlace === null;
  }

  get lastPage(): Page {
    const { length } = this.volume.scenes;
    return length > 0 ? length - 1 : "title";
  }

  get isAtLastPage(): boolean {
    return this.isCurrentVolume && this.page === this.lastPage;
  }

  get scene(): Scene | undefined {
    return typeof this.page === "number" ? this.volume.scenes.at(this.page) : undefined;
  }

  /** Finished games have nothing unread. */
  unreadIn(place: Page, volume = this.volume): Unread {
    const isWatched = this.isCurrentVolume && typeof place === "number";
    return isWatched ? this.marks.unread(volume, place) : { first: Infinity, count: 0 };
  }

  /** Opens a page at `post`, or else at the unread mark. */
  show(page: Page, post?: number): void {
    this.page = page;
    this.tab = "story";
    if (this.phone) this.phone.screens = [];
    const { scene } = this;
    const length = scene?.posts().length ?? 0;
    const { first } = this.unreadIn(page);
    this.divider = first < length ? first : null;
    const lastScreen = Math.max(0, length - POSTS_AT_ONCE);
    // On your move the post to answer comes first, and a button leads back to the mark.
    const target = post ?? (scene?.call ? null : this.divider) ?? (this.isAtLastPage && scene ? "end" : "start");
    const start =
      target === "end" ? lastScreen : Math.min(lastScreen, Math.max(0, target === "start" ? 0 : target - 2));
    this.range = { start, end: start === lastScreen ? null : start + POSTS_AT_ONCE };
    this.goal = target;
    this.followed = this.isAtLastPage ? { volume: this.volume.id, page, posts: length } : null;
    refreshViews();
  }

  showVolume(place: number): void {
    this.volumePlace = place === this.story.volumes().length - 1 ? null : place;
    this.show(this.isCurrentVolume ? this.lastPage : "title");
  }

  /** Goes to where this user writes. */
  showLast(): void {
    this.volumePlace = null;
    this.show(this.lastPage);
  }

  readonly showComposer: ShowComposer = (screen = "decide") => {
    this.showLast();
    this.isAside = false;
    if (this.phone) this.phone.screens = [screen];
  };

  /**
   * Foundry's login drops all of an alert's link, so the window must find the ask by itself. One that does not block
   * play counts only if it is newer than what was read, since its player may have put it off.
   */
  private isAskedSince(unreadScene: number): boolean {
    const firstUnread = this.volume.scenes.at(unreadScene)?.posts().at(this.unreadIn(unreadScene).first);
    return myAsks().some(({ blocks, since }) => blocks || (since !== null && since >= (firstUnread?.at ?? Infinity)));
  }

  /** Turns to a page that has just opened, unless the reader is writing or has yet to read the end of this one. */
  follow(isWriting: boolean): void {
    const { followed, lastPage, scene } = this;
    const isGone = typeof this.page === "number" && !scene;
    if (isGone || (followed && followed.volume !== this.volume.id)) return this.show(lastPage);
    if (!followed) return;
    const posts = scene?.posts().length ?? 0;
    const hasJustWritten = posts > followed.posts && scene?.posts().at(posts - 1)?.by === myId();
    if (hasJustWritten && this.range.end === null) this.goal = "end";
    if (followed.page === lastPage) followed.posts = posts;
    // The ending came together with the next page, so only the reader can tell when they are done with it.
    else if (posts > followed.posts) this.followed = null;
    else if (!isWriting && this.unreadIn(this.page).count === 0) this.show(lastPage);
  }
}
