import { h } from "../dom.ts";
import { notifications } from "../notifications.ts";
import { me } from "../session.ts";
import { words } from "../shell/words.ts";
import { ask } from "./ask.ts";

const post = (query: Record<string, string>, body?: File) =>
  fetch(`upload?${new URLSearchParams({ ...query, user: me().id ?? "" })}`, { method: "POST", body });

/** Asks for a path: the preview has no files to browse. */
export class FilePicker {
  static implementation = FilePicker;

  /** Throws if the folder is there already, or the user may not upload. */
  static async createDirectory(_source: string, target: string): Promise<string> {
    const answer = await post({ target });
    if (!answer.ok) throw new Error(await answer.text());
    return target;
  }

  /** Gives no path if the server refuses. */
  static async upload(_source: string, target: string, file: File): Promise<{ path: string } | false> {
    const answer = await post({ target, name: file.name }, file);
    return answer.ok && { path: await answer.text() };
  }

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
