import * as v from "valibot";
import { flagsOf } from "../../../foundry/casts.ts";
import { language } from "../../../foundry/i18n.ts";
import { SYSTEM } from "../../../foundry/system-id.ts";
import { refreshViews } from "../../../foundry/view/refresh.ts";
import { ROLES, settingFlagSchema, type SettingFlag } from "../../../rules/setting/model.ts";

/** Finds settings, and their parts, among documents. */

export function settingFlagOf(document: object): SettingFlag | null {
  const flag = v.safeParse(settingFlagSchema, flagsOf(document).setting);
  return flag.success ? flag.output : null;
}

const originSchema = v.object({
  setting: v.string(),
  key: v.string(),
  role: v.optional(v.picklist(ROLES)),
  digest: v.optional(v.string()),
});

/** The setting that a faction, roll table or page was made from. */
export function originOf(document: object): v.InferOutput<typeof originSchema> | null {
  const origin = v.safeParse(originSchema, flagsOf(document).origin);
  return origin.success ? origin.output : null;
}

export const worldJournalOf = (settingId: string): JournalEntry.Stored | undefined =>
  game.journal.contents.find((entry) => settingFlagOf(entry)?.id === settingId);

/** How a Foundry module marks a compendium of its own settings. */
const offersSettings = (metadata: object) =>
  v.is(v.object({ flags: v.object({ grani: v.object({ settings: v.literal(true) }) }) }), metadata);

let shipped: (SettingFlag & { title: string })[] = [];

/** Our compendium's settings in this user's language, and those of modules, once `loadShipped` has run. */
export const shippedSettings = () => shipped;

export async function loadShipped(): Promise<void> {
  if (shipped.length > 0) return;
  const packs = game.packs.filter(
    (pack) => pack.collection === `${SYSTEM}.settings-${language()}` || (pack.visible && offersSettings(pack.metadata)),
  );
  const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  shipped = entries.flatMap((entry) => {
    const flag = settingFlagOf(entry);
    return flag ? [{ ...flag, title: entry.name }] : [];
  });
  refreshViews();
}
