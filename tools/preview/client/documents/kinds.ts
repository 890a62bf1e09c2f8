import { asData, escapeHTML, getProperty, type Data } from "../../shared/data.ts";
import type { WorldType } from "../../shared/documents.ts";
import { Roll } from "../dice/roll.ts";
import { classOf, collectionOf, isV14, me, session } from "../session.ts";
import { ActiveEffect } from "./active-effect.ts";
import { ChatMessage } from "./chat-message.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName = "Actor" as const;
  declare items: DocumentCollection;

  get isToken() {
    return this.token !== null;
  }
  get token() {
    return this.parent;
  }
  /** The preview stores no effects. */
  *allApplicableEffects(): Generator<ActiveEffect> {}
  get statuses() {
    return new Set([...this.allApplicableEffects()].flatMap(({ statuses }) => [...statuses]));
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()];
  }
  /** Those whose icons a token would show. */
  get temporaryEffects() {
    return this.appliedEffects.filter(({ statuses, showIcon }) => (isV14 ? showIcon === 2 : statuses.size > 0));
  }
  get hasPlayerOwner() {
    return collectionOf<User>("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  getRollData() {
    return this.system;
  }

  async getTokenDocument(data: Data = {}) {
    const { actorLink, appendNumber } = asData(this._source.prototypeToken);
    const others = collectionOf<Scene>("Scene")
      .find(({ active }) => active)
      ?.tokens.filter(({ actorId }) => actorId === this.id);
    const name = appendNumber && !actorLink ? `${this.name} (${(others?.length ?? 0) + 1})` : this.name;
    return new (classOf("Token"))({ name, actorId: this.id, actorLink, ...data });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    return this.update({ [path]: value + (isDelta ? Number(getProperty(this, path)) : 0) });
  }
}

export class Item extends Document {
  static override documentName = "Item" as const;

  constructor(data: Data = {}, place?: ConstructorParameters<typeof Document>[1]) {
    super({ ...new.target.getDefaultArtwork(data), ...data }, place);
  }

  static getDefaultArtwork(_data: Data) {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor() {
    return this.parent;
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;
  declare pages: DocumentCollection<JournalEntryPage>;

  override get visible() {
    return this.testUserPermission(me(), "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;
  declare text: { content?: string };
  declare title: { show: boolean };
}

export class TableResult extends Document {
  static override documentName = "TableResult" as const;
  declare range: [number, number];
  declare description: string;
  declare documentUuid: string | null;

  /** The result as markup that is yet to be enriched. */
  get markup() {
    const name = escapeHTML(this.name);
    return `${this.documentUuid ? `@UUID[${this.documentUuid}]{${name}}` : name} ${this.description}`;
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable" as const;
  declare results: DocumentCollection<TableResult>;
  declare formula: string;
  declare description: string;

  getResultsForRoll(total: number) {
    return this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
  }

  async roll({ roll }: { roll?: Roll } = {}) {
    if (!roll && !this.formula) throw new Error(`The table "${this.name}" has no formula.`);
    const rolled = await new Roll(roll?.formula ?? this.formula).evaluate();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total ?? 0) };
  }

  async draw({ displayChat = true, roll, ...options }: Data & { roll?: Roll } = {}) {
    const drawn = await this.roll({ roll });
    const results = drawn.results.map(({ markup }) => `<li>${markup}</li>`).join("");
    const content = `<div class="table-draw">${await drawn.roll.render()}<ul class="table-results">${results}</ul></div>`;
    if (displayChat) await drawn.roll.toMessage({ flavor: escapeHTML(this.name), content }, options);
    return drawn;
  }
}

export class Folder extends Document {
  static override documentName = "Folder" as const;

  /** In a compendium these are entries of the index, not documents. */
  get contents(): (Document | Data)[] {
    if (this.pack) return session.packs.get(this.pack)?.index.filter(({ folder }) => folder === this.id) ?? [];
    return collectionOf(this.type as WorldType).filter(({ folder }) => folder === this);
  }

  getSubfolders(recursive = false): Folder[] {
    const all = this.pack ? session.packs.get(this.pack)?.folders : collectionOf("Folder");
    const direct = (all?.filter(({ folder }) => folder === this) ?? []) as Folder[];
    return recursive ? direct.flatMap((folder) => [folder, ...folder.getSubfolders(true)]) : direct;
  }
}

const AsyncFunction = (async () => {}).constructor as new (...code: string[]) => (...args: unknown[]) => unknown;

export class Macro extends Document {
  static override documentName = "Macro" as const;
  declare command: string;

  get author() {
    return collectionOf("User").get(String(this._source.author)) ?? null;
  }
  get isAuthor() {
    return this.author === me();
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (this.type === "chat") return classOf("ChatMessage").create({ content: this.command });
    const { character } = me();
    const names = { speaker: ChatMessage.getSpeaker(), actor: character, token: null, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}
