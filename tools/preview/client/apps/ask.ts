import { h } from "../dom.ts";
import { words } from "../shell/words.ts";
import { ApplicationV2 } from "./application.ts";

/** A window of the preview's own, drawn by a function. */
export class PlainWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: ["preview-window"], position: { width: 400 } };

  constructor(
    title: string,
    private readonly draw: () => Node | Promise<Node>,
    private readonly given: Record<string, unknown> & { closed?(): void } = {},
  ) {
    super({ window: { title }, ...given });
  }

  override async _renderHTML() {
    return this.draw();
  }
  override _replaceHTML(result: unknown, content: HTMLElement) {
    content.replaceChildren(result as Node);
  }
  override _onClose() {
    this.given.closed?.();
  }
}

/** Shows fields above an OK button, and resolves to whether it was pressed. */
export function ask(title: string, ...fields: (Node | string)[]): Promise<boolean> {
  return new Promise((resolve) => {
    const onsubmit = (event: Event) => {
      event.preventDefault();
      resolve(true);
      void app.close();
    };
    const form = h("form", { class: "preview-stack", onsubmit }, ...fields, h("button", {}, words.ok));
    const app = new PlainWindow(title, () => form, { closed: () => resolve(false) });
    void app.render({ force: true }).then(() => form.querySelector<HTMLElement>("input, button")?.focus());
  });
}
