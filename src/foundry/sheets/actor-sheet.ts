import { mayEdit } from "../../play/guards.ts";
import { loadViews } from "../../play/game-views.ts";
import { gameOf } from "../../play/game.ts";
import { actorBody } from "../../play/sheets/actor-body.ts";
import { dropItem } from "../../play/sheets/item-drop.ts";
import { t } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { paint } from "../../ui/palette.ts";
import { dropFolder } from "./folder-drop.ts";
import { SheetBody } from "./sheet-body.ts";
import { renderingOnly, SHEET_PARTS, withParts } from "./sheet-parts.ts";

/** One sheet for every actor: the actor's game says what is on it. */
export class GraniActorSheet extends withParts(foundry.applications.sheets.ActorSheetV2) {
  static PARTS = SHEET_PARTS;

  static override DEFAULT_OPTIONS = {
    classes: ["grani-window", "grani-sheet"],
    position: { width: 480, height: 680 },
    window: { resizable: true },
  };

  private body?: SheetBody;

  private get mayEdit(): boolean {
    return this.isEditable && mayEdit(this.document);
  }

  protected override async _prepareContext(options: never) {
    await loadViews(gameOf(this.document));
    this.body ??= new SheetBody(
      this,
      () => this.mayEdit,
      (mode) => actorBody(this.document, mode),
    );
    return { ...(await super._prepareContext(options)), ...(await this.body.context()) };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const placed = this.body?.take(parts) ?? parts;
    super._replaceHTML(placed, content, renderingOnly(placed, options));
    paint(content);
  }

  /** The view leaves out what a reader may not use, and what it keeps must still work. */
  protected override _toggleDisabled(): void {}

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.body?.close();
  }

  protected override async _onDropDocument(event: DragEvent, dropped: never) {
    const { documentName, name } = dropped;
    if (documentName === "Item" || documentName === "Folder") return super._onDropDocument(event, dropped);
    refuse(t("core.drop.wrongType", { name, game: gameOf(this.document).title() }));
    return null;
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    if (this.mayEdit) await dropItem(this.document, item, event);
    else refuse(t("core.drop.notYours"));
    return null;
  }

  protected override async _onDropFolder(_event: DragEvent, folder: Folder.Stored): Promise<null> {
    if (this.mayEdit) await dropFolder(this.document, folder);
    else refuse(t("core.drop.notYours"));
    return null;
  }
}
