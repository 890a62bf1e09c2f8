import { paint } from "../view/palette.ts";
import type { SheetBody } from "./sheet-body.ts";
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
    this.body ??= (await import("./item-body.ts")).itemBody(this);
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
