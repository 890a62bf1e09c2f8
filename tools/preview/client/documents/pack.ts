import { getProperty, setProperty, type Data } from "../../shared/data.ts";
import { matches, type Source } from "../../shared/documents.ts";
import type { PackContents, PackInfo } from "../../shared/protocol.ts";
import { boot, classOf, me } from "../session.ts";
import { request } from "../socket.ts";
import { strictInstances } from "../strict.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./document.ts";

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

/** A locked compendium. Its index and folders are empty until something is asked of it. */
export class Pack {
  readonly locked = true;
  readonly index = new Collection<Data>();
  readonly folders = new Collection<Document>();
  readonly collection: string;
  readonly metadata: PackInfo & Data;
  readonly #documents = new Map<string, Document>();
  #sources: Promise<Source[]> | undefined;

  constructor(info: PackInfo) {
    this.collection = `${boot.manifest.id}.${info.name}`;
    this.metadata = { flags: {}, ...info, id: this.collection, packageType: "system", packageName: boot.manifest.id };
  }

  get documentName() {
    return this.metadata.type;
  }
  get title() {
    return this.metadata.label;
  }
  get visible() {
    return this.testUserPermission(me());
  }

  /** Answers for the level of Observer, the only one that is asked about. */
  testUserPermission(user: { isGM: boolean }): boolean {
    return user.isGM || this.metadata.ownership?.PLAYER !== "NONE";
  }

  getUuid(id: string) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}) {
    for (const source of await this.#load()) {
      const entry = this.index.get(source._id) ?? { uuid: this.getUuid(source._id) };
      for (const path of [...INDEXED, ...fields]) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, value);
      }
      this.index.set(source._id, entry);
    }
    return this.index;
  }

  async getDocument(id: string) {
    await this.getIndex();
    return (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query: Data = {}) {
    const sources = (await this.#load()).filter((source) => matches(source, query));
    return sources.map((source) => {
      const document =
        this.#documents.get(source._id) ?? new (classOf(this.documentName))(source, { pack: this.collection });
      this.#documents.set(source._id, document);
      return document;
    });
  }

  #load(): Promise<Source[]> {
    return (this.#sources ??= request<PackContents>({ kind: "pack", name: this.metadata.name }).then((contents) => {
      for (const folder of contents.folders) {
        this.folders.set(folder._id, new (classOf("Folder"))(folder, { pack: this.collection }));
      }
      return contents.documents;
    }));
  }
}
strictInstances(Pack);
