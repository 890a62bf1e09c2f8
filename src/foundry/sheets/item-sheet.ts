import { loadViews } from "../../play/game-views.ts";
import { mayEdit } from "../../play/guards.ts";
import { gameFor, itemBody } from "../../play/sheets/item-body.ts";
import { paint } from "../../ui/palette.ts";
import { SheetBody } from "./sheet-body.ts";
import { renderingOnly, SHEET_PARTS, withParts } from "./sheet-parts.ts";

export class GraniItemSheet extends withParts(foundry.applications.sheets.ItemSheetV2) {
  static PARTS = SHEET_PARTS;

  static override DEFAULT_OPTIONS = {
    classes: ["grani-window", "grani-sheet"],
    position: { width: 420, height: 440 },
    window: { resizable: true },
  };

  private body?: SheetBody;

  protected override async _prepareContext(options: never) {
    await loadViews(gameFor(this.document));
    this.body ??= new SheetBody(
      this,
      () => this.isEditable && mayEdit(this.document),
      (mode) => itemBody(this.document, mode),
    );
    return { ...(await super._prepareContext(options)), ...(await this.body.context()) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const placed = this.body?.take(parts) ?? parts;
    super._replaceHTML(placed, content, renderingOnly(placed, options));
    paint(content);
  }

  protected override _toggleDisabled(): void {}

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.body?.close();
  }
}
