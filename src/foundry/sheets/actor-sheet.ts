import { trusted, untyped } from "../casts.ts";
import { typeOf, update, type GameActor, type GameItem } from "../documents.ts";
import { gameOf, games } from "../game.ts";
import { t } from "../i18n.ts";
import { refuse } from "../notify.ts";
import { select } from "../view/fields.ts";
import { header, section, type Content } from "../view/parts.ts";
import { dropFolder, dropItem } from "./item-drop.ts";
import { SheetBody } from "./sheet-body.ts";

/** One sheet for every actor: the actor's game says what is on it. */
export class GraniActorSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["grani-window", "grani-sheet"],
    position: { width: 480, height: 680 },
    window: { resizable: true },
  };

  private readonly body = new SheetBody(
    () => this.shown,
    () => this.mayEdit,
    () => this.present(),
  );

  private get shown(): GameActor {
    return trusted(this.document);
  }

  private get mayEdit(): boolean {
    return this.isEditable && (gameOf(this.shown).mayEdit?.(this.shown) ?? true);
  }

  private present(): Content {
    const { shown: actor, mayEdit: editable } = this;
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

  protected override async _renderHTML(): Promise<string> {
    await gameOf(this.shown).sheet.load();
    return this.body.prepare();
  }

  protected override _replaceHTML(description: string, content: HTMLElement): void {
    this.body.show(content, description);
  }

  /** The view leaves out what a reader may not use, and what it keeps must still work. */
  protected override _toggleDisabled(): void {}

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.body.close();
  }

  protected override async _onDropDocument(event: DragEvent, dropped: never): Promise<never> {
    const { documentName, name } = trusted<{ documentName: string; name: string }>(dropped);
    if (documentName === "Item" || documentName === "Folder")
      return untyped(await super._onDropDocument(event, dropped));
    refuse(t("core.drop.wrongType", { name, game: gameOf(this.shown).title() }));
    return untyped(null);
  }

  protected override async _onDropItem(event: DragEvent, item: GameItem): Promise<null> {
    if (this.mayEdit) await dropItem(this.shown, item, event);
    else refuse(t("core.drop.notYours"));
    return null;
  }

  protected override async _onDropFolder(_event: DragEvent, folder: Folder.Stored): Promise<null> {
    if (this.mayEdit) await dropFolder(this.shown, folder);
    else refuse(t("core.drop.notYours"));
    return null;
  }
}
