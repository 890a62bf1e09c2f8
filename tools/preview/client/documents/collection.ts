import { asData, type Data } from "../../shared/data.ts";
import { type DocumentType, type WorldType } from "../../shared/documents.ts";
import { boot, classOf } from "../session.ts";
import { strictInstances } from "../strict.ts";
import type { Document } from "./document.ts";
import type { Pack } from "./pack.ts";

/** A Map that iterates over its values, as Foundry's does. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size() {
    return this.#entries.size;
  }
  get contents(): T[] {
    return [...this.#entries.values()];
  }
  get(id: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(id)) throw new Error(`The id [${id}] does not exist in the collection.`);
    return this.#entries.get(id);
  }
  require(id: unknown): T {
    return this.get(String(id), { strict: true }) as T;
  }
  getName(name: string): T | undefined {
    return this.find((entry) => (entry as Data).name === name);
  }
  has(id: string) {
    return this.#entries.has(id);
  }
  set(id: string, entry: T) {
    this.#entries.set(id, entry);
  }
  delete(id: string) {
    return this.#entries.delete(id);
  }
  keys() {
    return this.#entries.keys();
  }
  values() {
    return this.#entries.values();
  }
  entries() {
    return this.#entries.entries();
  }
  [Symbol.iterator]() {
    return this.values();
  }
  find(test: (entry: T) => unknown) {
    for (const entry of this) if (test(entry)) return entry;
    return undefined;
  }
  filter(test: (entry: T) => unknown) {
    return this.contents.filter(test);
  }
  some(test: (entry: T) => unknown) {
    return this.find(test) !== undefined;
  }
  map<U>(change: (entry: T) => U) {
    return this.contents.map(change);
  }
  forEach(visit: (entry: T) => void) {
    for (const entry of this) visit(entry);
  }
  reduce<U>(step: (sum: U, entry: T) => U, initial: U) {
    return this.contents.reduce(step, initial);
  }
  toJSON() {
    return this.contents;
  }
}
strictInstances(Collection);

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();

  constructor(
    readonly documentName: DocumentType,
    readonly parent: Document | null = null,
  ) {
    super();
  }

  /** Builds a stored document. An invalid one stays out of the collection. */
  load(source: Data): T | undefined {
    const id = String(source._id);
    try {
      const document = new (classOf(this.documentName))(source, { parent: this.parent, pack: this.parent?.pack }) as T;
      this.set(id, document);
      return document;
    } catch (error) {
      this.invalidDocumentIds.add(id);
      console.error(`Failed to initialize ${this.documentName} [${id}]`, error);
      return undefined;
    }
  }
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  declare readonly documentName: WorldType;

  fromCompendium(document: Document | Data, { keepId = false, clearFolder = false } = {}): Data {
    const live = "toObject" in document ? (document as Document) : undefined;
    const { _id, sort: _sort, ownership, folder, ...data } = live?.toObject() ?? (document as Data);
    if (live?.pack) data._stats = { ...asData(data._stats), compendiumSource: live.uuid };
    return {
      ...data,
      ...(keepId && { _id }),
      ...(!clearFolder && { folder }),
      ...(!!ownership && { ownership: { default: 0, [boot.userId]: 3 } }),
    };
  }

  async importFromCompendium(pack: Pack, id: string, changes: Data = {}, options: Data = {}) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack ${pack.collection} has no document [${id}].`);
    const data = this.fromCompendium(document, { clearFolder: true, ...options });
    return classOf(this.documentName).create({ ...data, ...changes }, options);
  }
}
