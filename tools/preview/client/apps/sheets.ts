import { asData, expandObject, type Data } from "../../shared/data.ts";
import { LEVELS, type DocumentType } from "../../shared/documents.ts";
import type { Document } from "../documents/document.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import { classOf, collectionOf, me } from "../session.ts";
import { words } from "../shell/words.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import { getDragEventData } from "./text-editor.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    form: {
      async handler(this: DocumentSheetV2, _event: Event, _form: HTMLElement, data: Data) {
        if (this.isEditable) await this.document.update(expandObject(asData(data.object)));
      },
    },
  };

  override _initializeApplicationOptions(given: Data) {
    const uniqueId = `${this.constructor.name}-${(given.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document() {
    return this.options.document as Document;
  }
  override get title() {
    const { documentName, name, _source } = this.document;
    const kind = `TYPES.${documentName}.${String(_source.type)}`;
    return "type" in _source ? `${i18n.localize(kind)}: ${name}` : name;
  }
  get isVisible() {
    return this.document.testUserPermission(me(), Number(this.options.viewPermission));
  }
  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(me(), Number(this.options.editPermission));
  }

  override _canRender() {
    if (!this.isVisible) notifications.warn(words.mayNotView);
    return this.isVisible;
  }
  override _configureRenderOptions(options: RenderOptions) {
    super._configureRenderOptions(options);
    if ("name" in asData(options.renderData)) options.window = { title: this.title, ...options.window };
  }
  override async _prepareContext(_options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return { document, source: document._source, editable, user: me(), rootId };
  }
  override async _onFirstRender() {
    this.document.apps[this.id] = this;
  }
  override async _onRender(_context: Data, _options: RenderOptions) {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  override _onClose() {
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("button, input, select, textarea, fieldset, prose-mirror");
    for (const control of controls ?? []) control.toggleAttribute("disabled", disabled);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  override async _onRender(context: Data, options: RenderOptions) {
    await super._onRender(context, options);
    for (const handle of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      handle.draggable = this._canDragStart();
      handle.ondragstart = (event) => this._onDragStart(event);
    }
    if (!this._canDragDrop()) return;
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => {
      event.preventDefault();
      void this._onDrop(event);
    };
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }

  _onDragStart({ currentTarget, dataTransfer }: DragEvent): void {
    const item = this.actor.children?.get((currentTarget as HTMLElement).dataset.itemId ?? "");
    if (item) dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    if (!["Item", "Actor", "Folder", "JournalEntry", "RollTable", "Macro"].includes(String(data.type))) return null;
    return this._onDropDocument(event, await classOf(data.type as DocumentType).fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    return dropped.documentName === "Folder" ? this._onDropFolder(event, dropped) : null;
  }

  async _onDropItem(event: DragEvent, item: Document): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return this._onSortItem(event, item);
    const data = item.pack ? collectionOf("Item").fromCompendium(item, { clearFolder: true }) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data]))[0];
  }
  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }
  async _onDropFolder(_event: DragEvent, _folder: Document): Promise<unknown> {
    return null;
  }

  /** Puts the item in the place of the one it was dropped on, among that one's siblings. */
  async _onSortItem(event: DragEvent, item: Document): Promise<unknown> {
    const target = (event.target as HTMLElement).closest<HTMLElement>("[data-item-id]");
    if (!target?.parentElement || target.dataset.itemId === item.id) return null;
    const shown = Array.from(target.parentElement.children).flatMap((row) => row.getAttribute("data-item-id") ?? []);
    const order = shown.filter((id) => id !== item.id);
    order.splice(shown.indexOf(target.dataset.itemId ?? ""), 0, item.id);
    const updates = order.map((_id, index) => ({ _id, sort: (index + 1) * 100_000 }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
