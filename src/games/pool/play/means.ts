import { counter } from "../../../play/ledger/ledger.ts";
import { amGM } from "../../../play/people.ts";
import { nameKey } from "../../../rules/common/names.ts";
import { mayBuy, type Change, type Means } from "../../../rules/pool/growth.ts";
import { COUNTERS, topTier, type Quality } from "../../../rules/pool/model.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { isCreated, qualitiesOf, shownTier, totalOf } from "../data/character.ts";
import { options } from "../data/options.ts";
import { t } from "../data/strings.ts";
import { isInSession } from "./sessions.ts";
import { career } from "./table.ts";

/** In play, levels and flags are paid for and earned. Only a GM sets them by hand. */
export const mayRebuild = (actor: GameActor | null | undefined): boolean => !actor || !isCreated(actor) || amGM();

export const meansOf = (actor: GameActor, item?: GameItem): Means => ({
  options: options.get(),
  experience: totalOf(actor, "experience"),
  paid: item ? counter(actor, COUNTERS.paid(item.id)) : 0,
  inSession: isInSession(),
  hasRetrained: career(actor).hasRetrained,
});

/** The changes to a quality that the options allow. */
export function changesOpen(means: Means): Change["type"][] {
  const { tiers, tierCap, retraining } = means.options;
  const buying: Change["type"][] = tiers && tierCap > 0 ? ["raise", "upgrade"] : ["raise"];
  const selling: Change["type"][] = ["sell", "erase", "reword"];
  return [...(mayBuy(means) ? buying : []), ...(retraining ? selling : [])];
}

/** Why the character cannot have this quality at any price. `replaced` is the item that it would take the place of. */
export function whyNotGain(actor: GameActor, quality: Quality, replaced?: GameItem): string | null {
  const isNew = !replaced || nameKey(replaced.name) !== nameKey(quality.name);
  if (isNew && qualitiesOf(actor).some(({ name }) => nameKey(name) === nameKey(quality.name))) {
    return t("pool.quality.held", { actor: actor.name, name: quality.name });
  }
  return !replaced && shownTier(topTier(quality)) > options.get().tierCap ? t("pool.refusal.tierCapped") : null;
}
