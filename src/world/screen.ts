import type { Dropped, GameActor, GameItem } from "./records.ts";

/** The name of a template, and beside it the data that fills it. */
export interface Part {
  template: string;
}

/** Whatever is falsy is left out, so `condition && part` works. */
export type Content = Part | false | null | undefined | "" | 0 | readonly Content[];

export interface WindowSpec {
  /** One window of an id is open at a time. */
  id: string;
  title: string;
  width?: number;
  left?: number;
  top?: number;
  present: (close: () => Promise<unknown>) => Content;
  /** Gets a document dropped on the window. */
  onDrop?: (dropped: Dropped) => unknown;
  /** Gets the view's element once, for listeners of the window's own. */
  onOpen?: (root: HTMLElement) => void;
  onClose?: () => void;
  /** What takes the focus, if not the first field or the main button. */
  focus?: "window";
}

/** This user's screen. All text is plain. */
export interface Screen {
  inform(text: string): void;
  warn(text: string): void;
  /** Opens a live view in a window, or brings the one already open to the front. */
  openWindow(spec: WindowSpec): Promise<void>;
  closeWindow(id: string): Promise<unknown>;
  isWindowOpen(id: string): boolean;
  /** `unasked` keeps it behind the windows that are open. */
  openStory(options?: { unasked?: boolean }): Promise<void>;
  openSheet(document: GameActor | GameItem): Promise<void>;
  /** Opens a game's rules, in this user's language. */
  openRules(gameId: string): Promise<void>;
  /** Lets the user choose a picture among the world's files. */
  pickImage(current: string | undefined, onPicked: (path: string) => unknown): Promise<unknown>;
  reload(): void;
}
