import { itemsOf, refOf } from "../../../play/actors.ts";
import { boolean, integer, list, object, string } from "../../../play/data/fields.ts";
import { defineSection } from "../../../play/data/section.ts";
import { aspectsOf, pendingItemChanges } from "../../../play/ledger/items.ts";
import { counter, setByHand } from "../../../play/ledger/ledger.ts";
import { deriveId } from "../../../rules/log/ids.ts";
import { fills } from "../../../rules/pool/fills.ts";
import type { Flag } from "../../../rules/pool/flags.ts";
import { COUNTERS, TIERS, type Named, type Quality } from "../../../rules/pool/model.ts";
import { language } from "../../../ui/i18n.ts";
import type { Data } from "../../../world/casts.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { options } from "./options.ts";

const tier = integer(0, { min: 0, max: TIERS.length - 1 });

/** These numbers are bases, to which the ledger adds. */
export const characterData = defineSection("character", "pool", {
  dice: integer(fills.current.fullPool),
  experience: integer(),
  fanMail: integer(),
  /** A ready character, who skips creation. */
  created: boolean(),
});
export const qualityData = defineSection("quality", "pool", {
  aspects: list(object({ name: string(), tier })),
  formerNames: list(string()),
});
export const flagData = defineSection("aspect", "pool", { bond: boolean(), marks: integer() });
export const stateTier = defineSection("state", "pool", { tier });

export type Total = "dice" | "experience" | "fanMail";

export const totalOf = (actor: GameActor, name: Total): number =>
  characterData.read(actor)[name] + counter(actor, COUNTERS[name]);

export const totalSetTo = (name: Total, value: number): Data => setByHand(COUNTERS[name], { pool: { [name]: value } });

export const poolOf = (actor: GameActor | undefined): number => (actor ? totalOf(actor, "dice") : 0);

export const isCreated = (actor: GameActor): boolean =>
  characterData.read(actor).created || counter(actor, COUNTERS.created) > 0;

export const isRetired = (actor: GameActor): boolean => counter(actor, COUNTERS.retired) > 0;

export const named = (thing: Named | GameActor): Named => ({
  id: "prototypeToken" in thing ? refOf(thing) : thing.id,
  name: thing.name,
});

export const qualityOf = (item: GameItem): Quality => ({ name: item.name, aspects: qualityData.read(item).aspects });

/** Without those that growth has replaced, which stay on the actor until it is settled. */
export function qualitiesOf(actor: GameActor): GameItem[] {
  const { remove } = pendingItemChanges(actor);
  return itemsOf(actor, "quality").filter(({ id }) => !remove.includes(id));
}

/** The tier to show: none while tiers are switched off. */
export const shownTier = (value: number): number => (options.get().tiers ? value : 0);

export interface HeldFlag extends Flag, Named {
  item: GameItem;
  marks: number;
}

export const flagsOf = (actor: GameActor): HeldFlag[] =>
  aspectsOf(actor, "flag").map((item) => ({
    ...named(item),
    item,
    bond: flagData.read(item).bond,
    marks: Math.max(0, flagData.read(item).marks + counter(actor, COUNTERS.marks(item.id))),
    struck: counter(actor, COUNTERS.struck(item.id)) > 0,
  }));

export const activeFlags = (actor: GameActor): HeldFlag[] => flagsOf(actor).filter(({ struck }) => !struck);

/** One group of packs/items/pool.yaml, from the compendium in this user's language. */
export const samples = (group: "qualities" | "flags" | "states"): Promise<GameItem[]> =>
  world.packs.itemsIn(deriveId("items", "pool", language(), "group", group));
