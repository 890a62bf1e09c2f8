import { getProperty, type Data } from "../../shared/data.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import type { Roll } from "./roll.ts";

const FLIGHT_TIME = 700;

const flights = new Map<string, Promise<unknown>>();
const seenRolls = new WeakMap<ChatMessage, number>();
let gate = Promise.resolve();

/** What tests see of the module, and their hold on it. */
export const diceTray = {
  animated: [] as { messageId: string | null; faces: number[] }[],
  /** Keeps dice in the air until `land` is called. */
  hold() {
    gate = new Promise((resolve) => (diceTray.land = resolve));
  },
  land: (): void => {},
};

async function animate(rolls: Roll[], messageId: string | null): Promise<boolean> {
  const faces = rolls.flatMap(({ dice }) => dice.flatMap(({ values }) => values));
  diceTray.animated.push({ messageId, faces });
  const tray = h("div", { class: "flying-dice", "aria-hidden": "true" }, ...faces.map((face) => h("b", {}, `${face}`)));
  document.body.append(tray);
  await Promise.all([gate, new Promise((resolve) => setTimeout(resolve, FLIGHT_TIME))]);
  tray.remove();
  return true;
}

/** A new message is hidden whole while its dice fly; of an update, only appended rolls are shown. */
function fly(message: ChatMessage, from: number): void {
  const rolls = message.rolls.slice(from).filter(({ dice }) => dice.length);
  if (!rolls.length || !message.isContentVisible || getProperty(message.flags, "dice-so-nice.skip")) return;
  Object.assign(message, { _dice3danimating: true });
  const flight = animate(rolls, message.id).then(() => {
    flights.delete(message.id);
    Reflect.deleteProperty(message, "_dice3danimating");
    for (const card of document.querySelectorAll(`[data-message-id="${message.id}"]`))
      card.classList.remove("dsn-hide");
    Hooks.callAll("diceSoNiceRollComplete", message.id);
  });
  flights.set(message.id, flight);
}

/** Imitates the module Dice So Nice, whose hooks run after the system's. */
export function installDiceSoNice(game: Data, messages: () => Iterable<ChatMessage>): void {
  const hidden = new WeakSet<ChatMessage>();
  Hooks.on("createChatMessage", (message: ChatMessage) => {
    seenRolls.set(message, message.rolls.length);
    hidden.add(message);
    fly(message, 0);
  });
  Hooks.on("updateChatMessage", (message: ChatMessage) => {
    if (!flights.has(message.id)) hidden.delete(message);
    fly(message, seenRolls.get(message) ?? 0);
    seenRolls.set(message, message.rolls.length);
  });
  Hooks.on("renderChatMessageHTML", (message: ChatMessage, html: HTMLElement) => {
    if (flights.has(message.id) && hidden.has(message)) html.classList.add("dsn-hide");
  });
  Hooks.once("ready", () => {
    for (const message of messages()) seenRolls.set(message, message.rolls.length);
    game.dice3d = strict("game.dice3d", {
      showForRoll: (roll: Roll) => animate([roll], null),
      // As in the module, a wait for dice that are not in the air never ends.
      waitFor3DAnimationByMessageID: (id: string) => flights.get(id)?.then(() => true) ?? new Promise(() => {}),
    });
    Hooks.callAll("diceSoNiceReady", game.dice3d);
  });
}
