import { isFromNewerVersion } from "../data/models.ts";
import type { GameActor, GameItem } from "../documents.ts";
import { t } from "../i18n.ts";
import { reportingErrors } from "../notify.ts";
import { notice, section, type Content } from "../view/parts.ts";
import { areViewsHeld, refreshViews } from "../view/refresh.ts";
import { View } from "../view/view.ts";
import { Description, descriptionHtml } from "./description.ts";

/** What actor and item sheets share: a live view, and the description under it. */
export class SheetBody {
  editing = false;
  private view: View | null = null;
  private description: Description | null = null;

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
  prepare(): Promise<string> {
    return descriptionHtml(this.document(), this.isEditable() && !isFromNewerVersion(this.document()));
  }

  show(content: HTMLElement, description: string): void {
    if (!this.view) this.build(content);
    else if (areViewsHeld()) refreshViews();
    else this.view.refresh();
    this.description?.show(description);
  }

  close(): void {
    const { view } = this;
    [this.view, this.description] = [null, null];
    void reportingErrors(() => view?.close());
  }

  private build(content: HTMLElement): void {
    const add = () => content.appendChild(content.ownerDocument.createElement("div"));
    this.view = new View(add(), () =>
      isFromNewerVersion(this.document()) ? section(notice(t("core.newer"), "warning")) : this.present(),
    );
    this.description = new Description(add(), this.document);
  }
}
