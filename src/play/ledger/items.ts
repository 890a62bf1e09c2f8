import { nameKey } from "../../rules/common/names.ts";
import { deriveId, type ItemRecord } from "../../rules/log/index.ts";
import type { ItemChanges } from "../../runtime/item-changes.ts";
import { t } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { systemOf, type Data } from "../../world/casts.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import { hasItem, itemsOf, refOf } from "../actors.ts";
import { aspectData } from "../data/common-data.ts";
import type { AspectKind, Polarity } from "../data/kinds.ts";
import type { SheetWrite } from "../log/outbox.ts";
import { runtime } from "../runtime.ts";
import { ledgerEntries } from "./ledger.ts";

/** An actor's items as the ledger has them, settled or not. */

export interface HeldState {
  id: string;
  name: string;
  polarity: Polarity;
  description: string;
  /** Null until a gained state has been settled. */
  item: GameItem | null;
}

export const pendingItemChanges = (actor: GameActor): ItemChanges => runtime.ledgers.itemChanges(actor);

/** The item as an effect carries it. */
export const recordOf = (item: GameItem): ItemRecord => ({
  id: item.id,
  type: item.type,
  name: item.name,
  system: world.actors.systemCopyOf(item),
});

export function heldStates(actor: GameActor): HeldState[] {
  const { create, remove } = pendingItemChanges(actor);
  const held = itemsOf(actor, "state").filter(({ id }) => !remove.includes(id));
  return [
    ...held.map((item) => ({ id: item.id, name: item.name, system: systemOf(item), item })),
    ...create.filter(({ type }) => type === "state").map((record) => ({ ...record, item: null })),
  ].map(({ id, name, system, item }) => ({
    id,
    name,
    polarity: system.polarity === "negative" ? "negative" : "positive",
    description: typeof system.description === "string" ? system.description : "",
    item,
  }));
}

export const aspectsOf = (actor: GameActor, kind: AspectKind): GameItem[] =>
  itemsOf(actor, "aspect").filter((item) => aspectData(item).kind === kind);

/** A state is held or not, so a second of the same name is refused. */
export const mayGainState = (actor: GameActor, name: string): boolean =>
  !heldStates(actor).some((state) => nameKey(state.name) === nameKey(name)) ||
  refuse(t("core.states.held", { name, actor: actor.name }));

/** Two tabs that add a state at once derive the same id, and so make one. A state that is added again gets the next. */
function newStateId(actor: GameActor, name: string): string {
  const effects = ledgerEntries(actor).flatMap(([, each]) => each);
  const lost = new Set(effects.flatMap((effect) => (effect.kind === "lose" ? effect.item.id : [])));
  for (let times = 0; ; times++) {
    const id = deriveId(refOf(actor), "state", nameKey(name), times);
    if (!lost.has(id) && !hasItem(actor, id)) return id;
  }
}

export const stateGain = (actor: GameActor, state: Data & { name: string }): SheetWrite => ({
  newItem: { ...state, _id: newStateId(actor, state.name), type: "state" },
});

/** It goes on the record, so that the scene which gave the state cannot bring it back. */
export const stateRemoval = (actor: GameActor, { id, name, polarity }: HeldState): SheetWrite => ({
  ledgerKey: `removed-${id}`,
  effects: [{ kind: "lose", actor: refOf(actor), item: { id, type: "state", name, system: { polarity } } }],
});
