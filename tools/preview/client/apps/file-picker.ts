import { h } from "../dom.ts";
import { notifications } from "../notifications.ts";
import { me } from "../session.ts";
import { words } from "../shell/words.ts";
import { ask } from "./ask.ts";

/** Asks for a path: the preview has no files to browse. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(private readonly options: { current?: string; callback?(path: string): unknown } = {}) {}

  async render(): Promise<this> {
    if (me().can("FILES_BROWSE")) void this.#choose();
    else notifications.warn(words.mayNotBrowse);
    return this;
  }

  browse() {
    return this.render();
  }

  async #choose() {
    const input = h("input", { value: this.options.current ?? "", "aria-label": words.filePath });
    if (await ask(words.filePath, input)) this.options.callback?.(input.value);
  }
}
