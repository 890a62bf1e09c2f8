import * as v from "valibot";
import { FORMAT } from "../rules/log/index.ts";
import type { Data } from "../foundry/casts.ts";
import { registerCard } from "../foundry/chat/cards.ts";
import { section, text } from "../foundry/view/parts.ts";

export const PROBE_CARD = "selfCheck";

/** The flags of a card that shows these words, on any client that has loaded the self-check. */
export const probeCard = (words: string): Data => ({
  card: { v: FORMAT, kind: PROBE_CARD, data: JSON.stringify(words) },
});

export function registerProbeCard(): void {
  registerCard(PROBE_CARD, { schema: v.string(), present: (words) => section(text(words)) });
}
