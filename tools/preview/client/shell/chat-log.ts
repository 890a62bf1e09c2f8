import { PlainWindow } from "../apps/ask.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { button, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { collectionOf } from "../session.ts";
import { strict } from "../strict.ts";
import { taskQueue } from "../utils.ts";
import { words } from "./words.ts";

const BATCH = 50;
const MOST_NOTIFICATIONS = 2;
const NEAR_EDGE = 100;

const cardList = () => h("ol", { class: "chat-log plain themed theme-light" });
const log = cardList();
const pane = cardList();
const popOuts = new Map<string, PlainWindow>();
const enqueue = taskQueue();
/** Messages older than those in the log, oldest first. */
let unshown: ChatMessage[] = [];

export const chatScroll = h("div", { class: "chat-scroll", tabindex: 0, onscroll: showOlderIfAtTop }, log);
export const clearNotifications = () => pane.replaceChildren();
export const chatNotifications = h(
  "div",
  { id: "chat-notifications" },
  pane,
  button(words.dismiss, clearNotifications),
);

const messages = () => collectionOf<ChatMessage>("ChatMessage");
const cardIn = (list: HTMLElement, { id }: ChatMessage) => list.querySelector(`:scope > [data-message-id="${id}"]`);
const isAtBottom = () => chatScroll.scrollHeight - chatScroll.scrollTop - chatScroll.clientHeight < NEAR_EDGE;
const scrollBottom = async () => void (chatScroll.scrollTop = chatScroll.scrollHeight);

/** A card that fails to render is reported and left out. */
const draw = (message: ChatMessage): Promise<HTMLElement[]> =>
  message.renderHTML().then(
    (card) => [card],
    (error: unknown) => (console.error(error), []),
  );

async function showOlder(): Promise<void> {
  const batch = unshown.splice(-BATCH).filter((message) => messages().has(message.id) && message.visible);
  const cards: HTMLElement[] = [];
  for (const message of batch) cards.push(...(await draw(message)));
  const fromBottom = chatScroll.scrollHeight - chatScroll.scrollTop;
  log.prepend(...cards);
  chatScroll.scrollTop = chatScroll.scrollHeight - fromBottom;
}

function showOlderIfAtTop(): void {
  void enqueue(async () => (unshown.length && chatScroll.scrollTop < NEAR_EDGE ? showOlder() : undefined));
}

/** The log is in the order of the senders' clocks. */
function lastNotAfter({ timestamp }: ChatMessage): Element | null {
  const timeOf = (card: Element) => messages().get(card.getAttribute("data-message-id") ?? "")?.timestamp ?? 0;
  let card = log.lastElementChild;
  while (card && timeOf(card) > timestamp) card = card.previousElementSibling;
  return card;
}

async function post(message: ChatMessage): Promise<void> {
  if (!message.visible) return;
  const cards = await draw(message);
  const follow = isAtBottom() || message.isAuthor;
  const previous = lastNotAfter(message);
  if (previous) previous.after(...cards);
  else log.prepend(...cards);
  if (follow) await scrollBottom();
  if (chatScroll.checkVisibility()) return;
  pane.append(...(await draw(message)));
  if (pane.childElementCount > MOST_NOTIFICATIONS) pane.firstElementChild?.remove();
}

/** Replaces every copy of a card, and with it whatever was typed there. */
async function redraw(message: ChatMessage): Promise<void> {
  if (!cardIn(log, message) && !unshown.includes(message)) return post(message);
  const follow = isAtBottom();
  for (const list of [log, pane]) cardIn(list, message)?.replaceWith(...(await draw(message)));
  await popOuts.get(message.id)?.render();
  if (follow) await scrollBottom();
}

async function remove(message: ChatMessage): Promise<void> {
  for (const list of [log, pane]) cardIn(list, message)?.remove();
  await popOuts.get(message.id)?.close();
}

function popOut(message: ChatMessage): void {
  const drawList = async () => h("ol", { class: "chat-log plain" }, ...(await draw(message)));
  const options = { classes: ["chat-popout", "themed", "theme-light"], position: { width: 300 } };
  const app = popOuts.get(message.id) ?? new PlainWindow(message.alias, drawList, options);
  popOuts.set(message.id, app);
  void app.render({ force: true });
}

export function startChatLog(): Promise<void> {
  unshown = messages().contents.sort((a, b) => a.timestamp - b.timestamp);
  Hooks.on("createChatMessage", (message: ChatMessage) => enqueue(() => post(message)));
  Hooks.on("updateChatMessage", (message: ChatMessage) => enqueue(() => (message.visible ? redraw : remove)(message)));
  Hooks.on("deleteChatMessage", (message: ChatMessage) => enqueue(() => remove(message)));
  Hooks.on("preview.popOut", popOut);
  Hooks.on("diceSoNiceRollComplete", scrollBottom);
  return enqueue(showOlder);
}

export const chat = strict("ui.chat", {
  get isAtBottom() {
    return isAtBottom();
  },
  scrollBottom,
  updateMessage: (message: ChatMessage) => enqueue(() => redraw(message)),
});
