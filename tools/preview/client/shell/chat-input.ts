import { asData, escapeHTML, messageOf } from "../../shared/data.ts";
import { ask } from "../apps/ask.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { Actor } from "../documents/kinds.ts";
import { currentMode, MODE_KEY, modeFor, MODES, type Audience } from "../documents/visibility.ts";
import { button, h, select } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../notifications.ts";
import { me } from "../session.ts";
import { settings } from "../settings.ts";
import { words } from "./words.ts";

const PRIVATE_ROLLS: Record<string, Audience> = { gmr: "gm", br: "blind", sr: "self" };
const LABELS = { public: words.public, gm: words.gmRoll, blind: words.blind, self: words.self };

async function say(text: string): Promise<unknown> {
  const speaker = ChatMessage.getSpeaker();
  const [, command, formula = ""] = /^\/(\w+)\s*(.*)$/s.exec(text) ?? [];
  if (!command) return ChatMessage.create({ speaker, content: escapeHTML(text).replaceAll("\n", "<br>") });
  const audience = PRIVATE_ROLLS[command];
  if (!audience && command !== "r" && command !== "roll") throw new Error(words.unknownCommand);
  const data = (ChatMessage.getSpeakerActor(speaker) as Actor | null)?.getRollData();
  return Roll.create(formula, asData(data)).toMessage({ speaker }, { [MODE_KEY]: audience && modeFor(audience) });
}

async function clearLog(): Promise<void> {
  if (await ask(words.clearLog, words.clearQuestion)) await ChatMessage.deleteDocuments([], { deleteAll: true });
}

export function chatInput(): HTMLElement {
  const onkeydown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const text = box.value.trim();
    box.value = "";
    if (!text) return;
    say(text).catch((error: unknown) => {
      notifications.warn(escapeHTML(messageOf(error)));
      box.value ||= text;
    });
  };
  const box = h("textarea", {
    id: "chat-message",
    "aria-label": words.message,
    placeholder: words.messageHint,
    onkeydown,
  });
  const choices = Object.entries(MODES).map(
    ([mode, audience]) => [mode, mode === "ic" ? words.ic : LABELS[audience]] as const,
  );
  const modes = select(words.visibility, Object.fromEntries(choices), currentMode(), (mode) =>
    settings.set("core", MODE_KEY, mode),
  );
  modes.id = "chat-mode";
  Hooks.on("clientSettingChanged", () => (modes.value = currentMode()));
  const clear = me().isGM && button(words.clearLog, clearLog, { id: "chat-clear" });
  return h("div", { class: "chat-form preview-stack" }, h("div", { class: "preview-row" }, modes, clear), box);
}
