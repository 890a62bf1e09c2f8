import { chosenVisibility, facesOf, ourRollClasses } from "../foundry/world/dice.ts";
import { myId } from "../play/people.ts";
import { trusted, type Data } from "../world/casts.ts";
import { probeCard } from "./probe-card.ts";
import { ensure, ensureSame, eventually, type Probes } from "./probe.ts";
import { scratchMessage, stored } from "./scratch.ts";

export const visibilityOption = (audience: "public" | "gm" | "blind" | "self"): Data =>
  "rollMode" in chosenVisibility() ? { rollMode: `${audience}roll` } : { messageMode: audience };

const quietRoll = (kind: unknown = Roll) =>
  new (trusted<new (formula: string, data: Data, options: Data) => Roll>(kind))("2d6", {}, { kept: "kept" }).evaluate({
    allowInteractive: false,
  });

const describe = (roll: Roll): unknown[] => [roll.constructor.name, facesOf(roll), Reflect.get(roll.options, "kept")];

export const chatProbes: Probes = {
  async rollClasses() {
    const rolls: Roll[] = [];
    for (const kind of ourRollClasses()) rolls.push(await quietRoll(kind));
    const message = await scratchMessage({ rolls }, visibilityOption("self"));
    ensureSame("rolls read back", (await stored(message)).rolls.map(describe), rolls.map(describe));
    return rolls.map((roll) => roll.constructor.name).join(", ");
  },

  async rollModes() {
    const [chosen] = Object.values(chosenVisibility());
    ensure(
      typeof chosen === "string" && /^(public|gm|blind|self|ic)(roll)?$/.test(chosen),
      `the chosen mode reads ${JSON.stringify(chosen)}`,
    );
    const gms = game.users.contents.filter(({ isGM }) => isGM).map(({ id }) => id);
    const audiences = [
      ["gm", gms],
      ["blind", gms],
      ["self", [myId()]],
    ] as const;
    for (const [mode, whisper] of audiences) {
      const message = await scratchMessage({ rolls: [await quietRoll()] }, visibilityOption(mode));
      ensureSame(
        `whisper and blind in mode ${mode}`,
        [message.whisper.map(String).sort(), message.blind],
        [[...whisper].sort(), mode === "blind"],
      );
    }
  },

  async cardInChat() {
    const words = "a<b & «Ёж»";
    const message = await scratchMessage(
      { rolls: [await quietRoll()], flags: probeCard(words) },
      visibilityOption("self"),
    );
    const card = await eventually(
      () => document.querySelector(`.chat-message[data-message-id="${message.id}"] .message-content .grani-card`),
      "the card did not appear in the chat log",
    );
    ensureSame("the card's text", card.textContent.trim(), words);
  },
};
