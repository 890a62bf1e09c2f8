import type { Data } from "../../shared/data.ts";
import { enrichHTML } from "../apps/text-editor.ts";
import { Roll } from "../dice/roll.ts";
import { h, iconButton, withHtml } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { preferences } from "../preferences.ts";
import { boot, collectionOf, isV14, me } from "../session.ts";
import { words } from "../shell/words.ts";
import { Document } from "./document.ts";
import { Scene } from "./scene.ts";
import type { User } from "./user.ts";
import { applyMode, MODE_KEY } from "./visibility.ts";

const clock = new Intl.DateTimeFormat(preferences.lang, { timeStyle: "short" });

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare speaker: { actor: string | null; alias?: string };
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static getSpeaker({ actor, alias }: { actor?: Document | null; alias?: string } = {}) {
    const speaking = actor ?? (alias ? null : me().character);
    const token = speaking?.parent;
    return {
      scene: token?.parent?.id ?? null,
      token: token?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? (speaking ?? me()).name,
    };
  }
  static getSpeakerActor(speaker?: { actor: string | null; scene?: string | null; token?: string | null }) {
    const token = collectionOf<Scene>("Scene")
      .get(speaker?.scene ?? "")
      ?.tokens.get(speaker?.token ?? "");
    return token?.actor ?? collectionOf("Actor").get(speaker?.actor ?? "") ?? null;
  }
  static getWhisperRecipients(name: string) {
    return collectionOf<User>("User").filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get author() {
    return collectionOf<User>("User").get(String(this._source.author)) ?? null;
  }
  get isAuthor() {
    return this._source.author === boot.userId;
  }
  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get alias() {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  /** A hidden roll is still shown to everyone, masked. */
  override get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(boot.userId);
  }
  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(boot.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        console.error(error);
        return [];
      }
    });
  }

  override async _preCreate(data: Data, options: Data, user: User) {
    if (this.rolls.some(({ total }) => total === undefined)) throw new Error("A message's rolls must be evaluated.");
    // Whether v13 applies a roll mode to a message without rolls is unconfirmed.
    if (options[MODE_KEY] && (isV14 || this.isRoll)) this.updateSource(applyMode({}, String(options[MODE_KEY])));
    return super._preCreate(data, options, user);
  }

  async renderHTML({ canDelete = me().isGM || this.isAuthor } = {}): Promise<HTMLElement> {
    const open = this.isContentVisible;
    const content = withHtml(h("div", { class: "message-content" }), open ? await enrichHTML(this.content) : "");
    if (this.isRoll && !content.childElementCount) {
      withHtml(content, (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: !open })))).join(""));
    }
    const recipients = this.whisper.map((id) => collectionOf("User").get(id)?.name).join(", ");
    const header = h(
      "header",
      { class: "message-header" },
      h("h4", { class: "message-sender" }, open ? this.alias : this.author?.name),
      h(
        "span",
        { class: "message-metadata" },
        h("time", { class: "message-timestamp" }, clock.format(this.timestamp)),
        iconButton("↗", words.popOut, () => Hooks.callAll("preview.popOut", this), "message-popout"),
        canDelete && iconButton("×", words.deleteMessage, () => this.delete(), "message-delete"),
      ),
      open && recipients && h("span", { class: "whisper-to" }, `${words.to}: ${recipients}`),
      (!open || this.flavor) &&
        withHtml(h("span", { class: "flavor-text" }), open ? this.flavor : words.rolledPrivately),
    );
    const classes = ["chat-message message flexcol", recipients && "whisper", this.blind && "blind"];
    const html = h("li", { class: classes.filter(Boolean).join(" "), "data-message-id": this.id }, header, content);
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject(), canDelete });
    return html;
  }
}

// Each generation has only its own name for this.
const methodName = isV14 ? "applyMode" : "applyRollMode";
Object.assign(ChatMessage, { [methodName]: applyMode });
Object.assign(ChatMessage.prototype, {
  [methodName](this: ChatMessage, mode: string) {
    this.updateSource(applyMode({}, mode));
  },
});
