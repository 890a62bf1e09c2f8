import type { GameItem } from "../documents.ts";
import { gameOf } from "../game.ts";
import { t } from "../i18n.ts";
import { refuse } from "../notify.ts";
import { paint } from "../view/palette.ts";
import type { SheetBody } from "./sheet-body.ts";
import { renderingOnly, SHEET_PARTS, withParts } from "./sheet-parts.ts";

const drops = () => import("./item-drop.ts");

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
    return this.isEditable && (gameOf(this.document).mayEdit?.(this.document) ?? true);
  }

  protected override async _prepareContext(options: never) {
    const [{ actorBody }] = await Promise.all([import("./actor-body.ts"), gameOf(this.document).sheet.load()]);
    this.body ??= actorBody(this, () => this.mayEdit);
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

  protected override async _onDropItem(event: DragEvent, item: GameItem): Promise<null> {
    if (this.mayEdit) await (await drops()).dropItem(this.document, item, event);
    else refuse(t("core.drop.notYours"));
    return null;
  }

  protected override async _onDropFolder(_event: DragEvent, folder: Folder.Stored): Promise<null> {
    if (this.mayEdit) await (await drops()).dropFolder(this.document, folder);
    else refuse(t("core.drop.notYours"));
    return null;
  }
}
