import * as v from "valibot";
import { draft, type Draft } from "../../ui/drafts.ts";

/** Where this user's own posts are copied. It holds secrets, so it stays in their browser and never in the world. */

const mirrorSchema = v.object({
  discord: v.string(),
  telegramToken: v.string(),
  telegramChat: v.string(),
});

export type Mirror = v.InferOutput<typeof mirrorSchema>;

export const mirror = (): Draft<Mirror> =>
  draft("mirror", mirrorSchema, { discord: "", telegramToken: "", telegramChat: "" });

export const isMirrored = ({ discord, telegramToken, telegramChat }: Mirror = mirror().value): boolean =>
  discord !== "" || (telegramToken !== "" && telegramChat !== "");
