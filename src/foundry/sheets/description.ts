import { trusted, untyped } from "../casts.ts";
import { commonData } from "../data/models.ts";
import { update, type GameActor, type GameItem } from "../documents.ts";
import { t } from "../i18n.ts";
import { reportingErrors } from "../notify.ts";
import { part } from "../view/parts.ts";
import { render, templatesLoaded } from "../view/render.ts";

export async function descriptionHtml(document: GameActor | GameItem, editable: boolean): Promise<string> {
  const value = commonData(document).description;
  const options = { secrets: document.isOwner, relativeTo: document };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, untyped(options));
  await templatesLoaded();
  const data = { label: t("core.sheet.description"), value, enriched, editable, uuid: document.uuid };
  return render((editable || value) && part("parts/description", data)).html;
}

/** A document's description in Foundry's rich-text editor, which is left alone while it is open. */
export class Description {
  private shown = "";
  private latest = "";
  /** The text that the editor began with or last sent. Sending it again could undo another's edit. */
  private known: string | null = null;

  constructor(
    private readonly root: HTMLElement,
    private readonly document: () => GameActor | GameItem,
  ) {
    root.className = "grani-description";
    const fromEditor = (event: Event) => {
      const editor = trusted<Element & { value: string }>(event.target);
      if (editor.localName !== "prose-mirror") return;
      if (event.type === "change") event.stopPropagation();
      void reportingErrors(() => this.save(editor.value));
    };
    // Foundry documents `save`, but not that it bubbles; `change` may also come when the sheet closes on unsaved text.
    root.addEventListener("save", fromEditor, { capture: true });
    root.addEventListener("change", fromEditor);
  }

  show(html: string): void {
    this.latest = html;
    if (html === this.shown || this.root.querySelector('[contenteditable="true"]')) return;
    this.root.innerHTML = this.shown = html;
    this.known = commonData(this.document()).description;
  }

  private async save(description: string): Promise<void> {
    // Once the editor has closed, it can show what others wrote meanwhile.
    if (description === this.known) return void setTimeout(() => this.show(this.latest));
    this.known = description;
    let isStored = false;
    try {
      isStored = await update(this.document(), { system: { description } });
    } finally {
      if (!isStored) this.known = null;
    }
  }
}
