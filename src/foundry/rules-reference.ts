import { deriveId } from "../rules/log/index.ts";
import { documentAt, isA, openSheet } from "./documents.ts";
import { language } from "./i18n.ts";
import { SYSTEM } from "./system-id.ts";

/** Opens a game's rules from the compendium, in this user's language. */
export async function openRules(gameId: string): Promise<void> {
  const uuid = `Compendium.${SYSTEM}.rules-${language()}.JournalEntry.${deriveId("rules", gameId, language())}`;
  const rules = await documentAt(uuid);
  if (isA(rules, "JournalEntry")) await openSheet(rules);
}
