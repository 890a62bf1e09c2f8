import { escapeHTML, getProperty, isPlain, type Data } from "../../shared/data.ts";
import type { WorldType } from "../../shared/documents.ts";
import { NumberField } from "../data/fields.ts";
import type { TypeDataModel } from "../data/model.ts";
import { Roll } from "../dice/roll.ts";
import { classOf, collectionOf, me, session } from "../session.ts";
import { strict } from "../strict.ts";
import { ChatMessage } from "./chat-message.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName = "Actor" as const;
  declare items: DocumentCollection;

  /** There is no canvas, so no actor belongs to a token. */
  get isToken() {
    return false;
  }
  get token() {
    return null;
  }
  get hasPlayerOwner() {
    return collectionOf<User>("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  getRollData() {
    return this.system;
  }

  /** Only a token's bars: one can be edited if the schema holds its value. */
  async getTokenDocument() {
    const { schema } = this.system as TypeDataModel;
    const getBarAttribute = (_bar: string, { alternative }: { alternative: string }) => {
      const bar = getProperty(this.system, alternative);
      const field = getProperty(schema, `fields.${alternative.replaceAll(".", ".fields.")}.fields.value`);
      return isPlain(bar)
        ? { type: "bar", attribute: alternative, ...bar, editable: field instanceof NumberField }
        : null;
    };
    return strict("TokenDocument", { getBarAttribute });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    return this.update({ [path]: value + (isDelta ? Number(getProperty(this, path)) : 0) });
  }
}

export class Item extends Document {
  static override documentName = "Item" as const;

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
