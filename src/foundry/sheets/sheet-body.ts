import { trusted, untyped } from "../casts.ts";
import { commonData, isFromNewerVersion } from "../data/models.ts";
import { update, type GameActor, type GameItem } from "../documents.ts";
import { t } from "../i18n.ts";
import { reportingErrors } from "../notify.ts";
import { notice, part, section, type Content } from "../view/parts.ts";
import { areViewsHeld, refreshViews } from "../view/refresh.ts";
import { render, templatesLoaded } from "../view/render.ts";
import { View } from "../view/view.ts";

/** What actor and item sheets share: a live view, and under it the description in Foundry's rich-text editor. */
export class SheetBody {
  editing = false;
  private view: View | null = null;
  private description: HTMLElement | null = null;
  private shownDescription = "";
  /** The description on its way to the server: one press of Save may send two events. */
  private sending: string | null = null;

  constructor(
    private readonly document: () => GameActor | GameItem,
    private readonly isEditable: () => boolean,
    private readonly present: () => Content,
  ) {}

  readonly setEditing = (editing: boolean): void => {
    this.editing = editing;
    refreshViews();
  };

  /** The description's HTML. */
  async prepare(): Promise<string> {
    const document = this.document();
    const value = commonData(document).description;
    const options = { secrets: document.isOwner, relativeTo: document };
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, untyped(options));
    await templatesLoaded();
    const editable = this.isEditable() && !isFromNewerVersion(document);
    const data = { label: t("core.sheet.description"), value, enriched, editable, uuid: document.uuid };
    return render((editable || value) && part("parts/description", data)).html;
  }

  show(content: HTMLElement, description: string): void {
    if (!this.view) this.build(content);
    else if (areViewsHeld()) refreshViews();
    else this.view.refresh();

    const isBeingEdited = this.description?.querySelector('[contenteditable="true"]');
    if (!this.description || isBeingEdited || description === this.shownDescription) return;
    this.description.innerHTML = this.shownDescription = description;
  }

  close(): void {
    const { view } = this;
    [this.view, this.description, this.shownDescription] = [null, null, ""];
    void reportingErrors(() => view?.close());
  }

  private build(content: HTMLElement): void {
    const add = () => content.appendChild(content.ownerDocument.createElement("div"));
    this.view = new View(add(), () =>
      isFromNewerVersion(this.document()) ? section(notice(t("core.newer"), "warning")) : this.present(),
    );
    this.description = add();
    this.description.className = "grani-description";
    // Foundry documents `save`, but not that it bubbles; `change` also comes when the sheet closes on unsaved text.
    this.description.addEventListener("save", (event) => this.saveDescription(event), { capture: true });
    this.description.addEventListener("change", (event) => {
      if (this.saveDescription(event)) event.stopPropagation();
    });
  }

  private saveDescription({ target }: Event): boolean {
    const editor = trusted<Element & { value: string }>(target);
    if (editor.localName !== "prose-mirror") return false;
    const description = editor.value;
    if (description === this.sending) return true;
    this.sending = description;
    void reportingErrors(() => update(this.document(), { system: { description } })).then(() => (this.sending = null));
    return true;
  }
}
