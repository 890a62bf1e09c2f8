import { applyChanges, deepClone, expandObject, getProperty, randomID, type Data } from "../../shared/data.ts";
import { EMBEDDED, levelOf, LEVELS, type DocumentType } from "../../shared/documents.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { sheetClassOf } from "../apps/sheet-registry.ts";
import { ForcedDeletion, narrow, toWire } from "../data/changes.ts";
import { TypeDataModel } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { classOf, isV14, me, session } from "../session.ts";
import { FLAG_SCOPES } from "../settings.ts";
import { strictInstances } from "../strict.ts";
import { DocumentCollection } from "./collection.ts";
import { cleanSource, migrate, modelOf } from "./source.ts";
import type { User } from "./user.ts";
import { cloneData, exportToFile, importChanges } from "./transfer.ts";
import { fromUuid } from "./uuid.ts";
import { requestCreate, requestDelete, requestUpdate, type WriteOptions } from "./writes.ts";

/** Fields that hold an id in the source and a document on the instance. */
const REFERENCES = new Set(["folder", "author", "character"]);

export class Document {
  declare static documentName: DocumentType;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare sort: number;
  declare flags: Data;
  declare system: unknown;

  readonly parent: Document | null;
  readonly pack: string | null;
  readonly apps: Record<string, ApplicationV2> = {};
  /** The embedded collection, which also appears under its own name, such as `items`. */
  readonly children: DocumentCollection | null = null;
  #source: Data;
  #sheet: ApplicationV2 | null = null;

  constructor(data: Data = {}, { parent, pack }: { parent?: Document | null; pack?: string | null } = {}) {
    this.parent = parent ?? null;
    this.pack = pack ?? null;
    const given = expandObject({ ...data });
    this.#source = cleanSource(this.documentName, migrate(this.documentName, given));
    this.#initialize();
    const embedded = EMBEDDED[this.documentName];
    if (embedded) {
      this.children = new DocumentCollection(embedded.type, this);
      Object.assign(this, { [embedded.field]: this.children });
      this.#loadChildren(given[embedded.field]);
    }
    if (session.documentsReady) this.prepareData();
  }

  static get implementation() {
    return classOf(this.documentName);
  }
  static async create(data: Data | Data[], options: WriteOptions = {}) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }
  static createDocuments(data: Data[] = [], options: WriteOptions = {}) {
    return requestCreate(this.documentName, data, options);
  }
  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}) {
    return requestUpdate(this.documentName, updates, options);
  }
  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}) {
    return requestDelete(this.documentName, ids, options);
  }
  static createDialog(_data: Data = {}, _creation: Data = {}, { types }: { types?: string[] } = {}): void {
    Hooks.callAll("preview.createDialog", this.documentName, types);
  }
  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }) {
    const found = data ? new this.implementation(data) : await fromUuid(uuid ?? "");
    if (found?.documentName !== this.documentName) throw new Error("Failed to resolve a document from the drop data.");
    return found;
  }

  get documentName(): DocumentType {
    return (this.constructor as typeof Document).documentName;
  }
  get id() {
    return this._id;
  }
  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded() {
    return !!this.parent;
  }
  get inCompendium() {
    return !!this.pack;
  }
  get _source(): Data {
    const field = EMBEDDED[this.documentName]?.field;
    return field ? { ...this.#source, [field]: this.children?.map((child) => child._source) } : this.#source;
  }
  get folder(): Document | null {
    const folders = this.pack ? session.packs.get(this.pack)?.folders : session.collections.get("Folder");
    return folders?.get(String(this.#source.folder)) ?? null;
  }
  get isOwner() {
    return this.testUserPermission(me(), "OWNER");
  }
  get limited() {
    return this.testUserPermission(me(), "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(me(), "LIMITED");
  }
  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassOf(this);
    return (this.#sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : LEVELS[permission];
    // A token's actor has the ownership of the world's.
    const parent = this.parent && this.documentName !== "Actor" ? this.parent.#source : undefined;
    const level =
      this.pack && !user.isGM ? LEVELS.OBSERVER : levelOf(user._source, this.documentName, this.#source, parent);
    return exact ? level === wanted : level >= wanted;
  }

  toObject(): Data {
    return deepClone(this._source);
  }
  toJSON() {
    return this.toObject();
  }
  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  /** A copy in memory; with `save`, a promise of a new document in the world, as the directory's Duplicate makes. */
  clone(changes: Data = {}, { save = false, keepId = false, addSource = false } = {}) {
    const Class = classOf(this.documentName);
    const data = cloneData(this, changes, { keepId, addSource });
    return save ? Class.create(data, { keepId, ...this.#place }) : new Class(data, this.#place);
  }
  exportToJSON(): void {
    exportToFile(this);
  }
  async importFromJSON(json: string) {
    await this.update(importChanges(this, json), { diff: false, recursive: false, noHook: true });
    return this;
  }

  update(changes: Data = {}, options: WriteOptions = {}) {
    const updates = [{ ...changes, _id: this.id }];
    return requestUpdate(this.documentName, updates, { ...options, ...this.#place }).then(([updated]) => updated);
  }
  async delete(options: WriteOptions = {}) {
    return (await requestDelete(this.documentName, [this.id], { ...options, ...this.#place }))[0];
  }
  createEmbeddedDocuments(type: DocumentType, data: Data[], options: WriteOptions = {}) {
    return classOf(type).createDocuments(data, { ...options, parent: this, pack: this.pack });
  }
  updateEmbeddedDocuments(type: DocumentType, updates: Data[], options: WriteOptions = {}) {
    return classOf(type).updateDocuments(updates, { ...options, parent: this, pack: this.pack });
  }
  deleteEmbeddedDocuments(type: DocumentType, ids: string[], options: WriteOptions = {}) {
    return classOf(type).deleteDocuments(ids, { ...options, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, flagPath(scope, key));
  }
  setFlag(scope: string, key: string, value: unknown) {
    return this.update({ [flagPath(scope, key)]: value });
  }
  unsetFlag(scope: string, key: string) {
    const path = flagPath(scope, key);
    return this.update(isV14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  /** Changes this client's copy only. */
  updateSource(changes: Data = {}): Data {
    const field = EMBEDDED[this.documentName]?.field ?? "";
    const { [field]: children, ...own } = changes;
    const diff = this.dryRun(toWire(own), true);
    this.absorb(diff);
    this.#loadChildren(children);
    return diff;
  }

  /** What an update would really change. Throws if it would leave the document invalid. */
  dryRun(changes: Data, diff: boolean, recursive = true): Data {
    const field = EMBEDDED[this.documentName]?.field ?? "";
    const { [field]: children, ...own } = changes;
    if (children && recursive) throw new Error(`Write "${field}" through the embedded document methods.`);
    const after = cleanSource(this.documentName, applyChanges(deepClone(this.#source), own));
    const identified = (children as Data[] | undefined)?.map((child) => ({ ...child, _id: child._id ?? randomID() }));
    return { ...narrow(own, this.#source, after, diff), ...(identified && { [field]: identified }) };
  }

  /** Takes in changes that were already accepted. Embedded documents in them replace all others, with no hooks. */
  absorb(changes: Data): void {
    const { [EMBEDDED[this.documentName]?.field ?? ""]: children, ...own } = changes;
    this.#source = cleanSource(this.documentName, applyChanges(deepClone(this.#source), own));
    if (children) for (const { id } of this.children?.contents ?? []) this.children?.delete(id);
    this.#loadChildren(children);
    this.reset();
  }

  reset(): void {
    this.#initialize();
    if (session.documentsReady) this.prepareData();
  }

  prepareData(): void {
    this.#model?.prepareBaseData();
    this.prepareBaseData();
    this.#model?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.#model?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this.#model?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this.#model?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === me().id) void this.sheet?.render({ force: true });
    this.#model?._onCreate(data, options, userId);
  }
  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this.#model?._onUpdate(changes, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    for (const child of this.children ?? []) for (const app of Object.values(child.apps)) void app.close();
    this.#model?._onDelete(options, userId);
  }

  get #place() {
    return { parent: this.parent, pack: this.pack };
  }
  get #model() {
    return "system" in this && this.system instanceof TypeDataModel ? this.system : undefined;
  }

  #initialize(): void {
    const Model = modelOf(this.documentName, this.#source);
    for (const [key, stored] of Object.entries(this.#source)) {
      if (REFERENCES.has(key)) continue;
      const value = key === "system" && Model ? new Model(stored as Data, { parent: this }) : deepClone(stored);
      Object.assign(this, { [key]: value });
    }
  }

  #loadChildren(sources: unknown): void {
    for (const source of (sources ?? []) as Data[]) this.children?.load({ ...source, _id: source._id ?? randomID() });
  }
}
strictInstances(Document, ["_dice3danimating"]);

function flagPath(scope: string, key: string): string {
  if (!FLAG_SCOPES.includes(scope)) throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  return `flags.${scope}.${key}`;
}
