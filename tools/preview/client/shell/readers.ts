import type { Data } from "../../shared/data.ts";
import { LEVELS } from "../../shared/documents.ts";
import type { RenderOptions } from "../apps/application.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import { enrichHTML } from "../apps/text-editor.ts";
import type { JournalEntry, RollTable } from "../documents/kinds.ts";
import { button, h, withHtml } from "../dom.ts";
import { me } from "../session.ts";
import { words } from "./words.ts";

const rich = async (html?: string) => withHtml(h("div", { class: "journal-page-content" }), await enrichHTML(html));

class Reader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["preview-window"], position: { width: 620 } };

  override _replaceHTML(result: unknown, content: HTMLElement) {
    content.replaceChildren(result as Node);
  }
  override _toggleDisabled() {}
}

export class JournalReader extends Reader {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-entry"], viewPermission: LEVELS.OBSERVER };

  override async _renderHTML() {
    const pages = (this.document as JournalEntry).pages.filter((page) => page.testUserPermission(me(), "OBSERVER"));
    const articles = pages
      .sort((a, b) => a.sort - b.sort)
      .map(async ({ id, name, title, text }) => {
        const attributes = { class: "journal-entry-page", "data-page-id": id };
        return h("article", attributes, title.show && h("h2", {}, name), await rich(text.content));
      });
    return h("div", {}, ...(pages.length ? await Promise.all(articles) : [words.nothing]));
  }

  override async _onRender(context: Data, options: RenderOptions) {
    await super._onRender(context, options);
    if (typeof options.pageId === "string")
      this.element.querySelector(`[data-page-id="${options.pageId}"]`)?.scrollIntoView({ block: "nearest" });
  }
}

export class TableReader extends Reader {
  static override DEFAULT_OPTIONS: Data = { classes: ["roll-table-sheet"] };

  override async _renderHTML() {
    const table = this.document as RollTable;
    const rows = table.results.contents
      .sort((a, b) => a.range[0] - b.range[0])
      .map(async ({ range, markup }) =>
        h("tr", {}, h("th", { scope: "row" }, [...new Set(range)].join("–")), h("td", {}, await rich(markup))),
      );
    const draw = button(`${words.draw} (${table.formula})`, () => table.draw());
    const results = h("table", {}, ...(await Promise.all(rows)));
    return h("div", { class: "preview-stack" }, draw, await rich(table.description), results);
  }
}
