import * as v from "valibot";
import { registerCard } from "../play/cards.ts";
import { FORMAT } from "../rules/log/index.ts";
import { section, text } from "../ui/parts.ts";
import type { Data } from "../world/casts.ts";

export const PROBE_CARD = "selfCheck";

/** The flags of a card that shows these words, on any client that has loaded the self-check. */
export const probeCard = (words: string): Data => ({
  card: { v: FORMAT, kind: PROBE_CARD, data: JSON.stringify(words) },
});

export function registerProbeCard(): void {
  registerCard(PROBE_CARD, { schema: v.string(), present: (words) => section(text(words)) });
}
