import * as v from "valibot";
import { readCard } from "../../play/cards.ts";
import { logCardSchema } from "../../play/log/log-card.ts";
import { runtime } from "../../play/runtime.ts";
import { readEntry } from "../../rules/log/entry.ts";
import { holdViews } from "../../ui/refresh.ts";

/** A move reaches every client before its message does, so views wait until the message's dice have landed. */

/** If the author's client dies between the two writes, the message never comes. */
const MESSAGE_WAIT_MS = 2000;
/** A move, with its log's opening at most. More entries than this are a journal that was imported. */
const ONE_WRITE = 2;
const LONGEST_ROLL_MS = 15_000;

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const awaited = new Map<string, (value: unknown) => void>();
/** For a message that it does not animate, such as a blind roll, the module's promise never resolves. */
const isAnimating = (message: ChatMessage.Implementation) => message._dice3danimating === true;

export function waitForDice(): void {
  runtime.logs.listen(({ added }) => {
    if (!game.dice3d || Object.keys(added).length > ONE_WRITE) return;
    for (const [id, stored] of Object.entries(added)) {
      const entry = readEntry(id, stored);
      if (typeof entry === "string" || entry.is !== "move" || !entry.rolled) continue;
      const message = new Promise((resolve) => awaited.set(id, resolve));
      holdViews(Promise.race([message, wait(MESSAGE_WAIT_MS)]).then(() => awaited.delete(id)));
    }
  });

  Hooks.on("createChatMessage", (message) => {
    const card = game.dice3d && message.rolls.length > 0 && readCard(message);
    const step = card && v.is(logCardSchema, card.data) && card.data.step;
    // A roll outside a log changes only the roller's sheet, so only the roller waits.
    if (!step && !(card && message.isAuthor)) return;
    // The module starts its animation from this same hook, perhaps after us.
    const landed = wait(0).then(() => isAnimating(message) && game.dice3d?.waitFor3DAnimationByMessageID(message.id));
    holdViews(Promise.race([landed, wait(LONGEST_ROLL_MS)]));
    if (step) awaited.get(step)?.(null);
  });
}
