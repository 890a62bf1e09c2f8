import * as v from "valibot";
import { ROLES, settingFlagSchema, type SettingFlag } from "../../../rules/setting/model.ts";
import { refreshViews } from "../../../ui/refresh.ts";
import { flagsOf } from "../../../world/casts.ts";
import { world } from "../../../world/world.ts";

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

let shipped: (SettingFlag & { title: string })[] = [];

/** Our compendium's settings in this user's language, and those of modules, once `loadShipped` has run. */
export const shippedSettings = () => shipped;

export async function loadShipped(): Promise<void> {
  if (shipped.length > 0) return;
  shipped = (await world.packs.settings()).flatMap((entry) => {
    const flag = settingFlagOf(entry);
    return flag ? [{ ...flag, title: entry.name }] : [];
  });
  refreshViews();
}
