import { untyped } from "../casts.ts";
import { typeOf, update, type GameItem } from "../documents.ts";
import { gameOf, games } from "../game.ts";
import { t } from "../i18n.ts";
import { refuse } from "../notify.ts";
import { select } from "../view/fields.ts";
import { header, section, type Content } from "../view/parts.ts";
import { dropFolder, dropItem } from "./item-drop.ts";
import { SHEET_PARTS, SheetBody, withParts } from "./sheet-body.ts";

/** One sheet for every actor: the actor's game says what is on it. */
export class GraniActorSheet extends withParts(foundry.applications.sheets.ActorSheetV2) {
  static PARTS = SHEET_PARTS;

  static override DEFAULT_OPTIONS = {
    classes: ["grani-window", "grani-sheet"],
    position: { width: 480, height: 680 },
    window: { resizable: true },
  };

  private readonly body: SheetBody = new SheetBody(
    this,
    () => this.mayEdit,
    () => this.present(),
  );

  private get mayEdit(): boolean {
    return this.isEditable && (gameOf(this.document).mayEdit?.(this.document) ?? true);
  }

  private present(): Content {
    const { document: actor, mayEdit: editable } = this;
    if (actor.limited) return header({ title: actor.name });
    const editing = editable && this.body.editing;
    const ruleset = select({
      key: "ruleset",
      label: t("core.sheet.ruleset"),
      hint: t("core.sheet.rulesetHint"),
      value: gameOf(actor).id,
      options: games().map(({ id, title }) => ({ value: id, label: title() })),
      onChange: (id) => update(actor, { system: { ruleset: id } }),
    });
    return [
      gameOf(actor).sheet({ actor, editable, editing, setEditing: this.body.setEditing }),
      editing && typeOf(actor) === "character" && section(ruleset),
    ];
  }

  protected override async _prepareContext(options: never): Promise<never> {
    await gameOf(this.document).sheet.load();
    return untyped({ ...(await super._prepareContext(options)), ...(await this.body.context()) });
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(this.body.take(parts), content, options);
  }

  /** The view leaves out what a reader may not use, and what it keeps must still work. */
  protected override _toggleDisabled(): void {}

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.body.close();
  }

  protected override async _onDropDocument(event: DragEvent, dropped: never): Promise<never> {
    const { documentName, name } = dropped;
    if (documentName === "Item" || documentName === "Folder")
      return untyped(await super._onDropDocument(event, dropped));
    refuse(t("core.drop.wrongType", { name, game: gameOf(this.document).title() }));
    return untyped(null);
  }

  protected override async _onDropItem(event: DragEvent, item: GameItem): Promise<null> {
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
