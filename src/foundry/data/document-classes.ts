import * as v from "valibot";
import { itemsOf } from "../../play/actors.ts";
import { stateData } from "../../play/data/common-data.ts";
import { currentGame, gameOf } from "../../play/game.ts";
import { checkItemChange, mayChangeActor } from "../../play/guards.ts";
import { playerOf } from "../../play/players.ts";
import { runtime } from "../../play/runtime.ts";
import { parseJson } from "../../rules/log/entry.ts";
import { systemOf, trusted, untyped } from "../../world/casts.ts";
import type { GameItem } from "../../world/records.ts";
import { SYSTEM } from "../../world/system-id.ts";
import { isV14 } from "../version.ts";
import { newLife } from "./models.ts";

const exportedSchema = v.looseObject({ system: v.looseObject({ format: v.optional(v.number()) }) });

/** Foundry 13 shows any effect that has a status; 14 must be told to. */
const alwaysShown = () =>
  isV14() && {
    showIcon: trusted<{ ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } }>(CONST).ACTIVE_EFFECT_SHOW_ICON.ALWAYS,
  };

function statusOf(state: GameItem): ActiveEffect.CreateData {
  const { polarity } = stateData(state);
  const stock = `icons/svg/${polarity === "positive" ? "upgrade" : "downgrade"}.svg`;
  const img = state.img?.startsWith("icons/svg/") ? stock : state.img;

  return { _id: state.id, name: state.name, img, statuses: [`grani-${polarity}`], ...alwaysShown() };
}

export class GraniActor extends Actor {
  override prepareBaseData(): void {
    super.prepareBaseData();
    runtime.ledgers.changed(this);
  }

  /** States show on tokens as status effects. They are never stored: the items stay the only record. */
  override *allApplicableEffects(): Generator<ActiveEffect.Implementation, void, undefined> {
    yield* super.allApplicableEffects();
    for (const state of itemsOf(this, "state"))
      yield new CONFIG.ActiveEffect.documentClass(statusOf(state), { parent: this });
  }

  static override createDialog(...[data, creation, options]: Parameters<typeof Actor.createDialog>) {
    const types = ["character", ...(currentGame().actorTypes ?? [])];
    return super.createDialog(data, creation, untyped({ types, ...options }));
  }

  override importFromJSON(json: string): Promise<this> {
    const data = parseJson(json);
    if (!v.is(exportedSchema, data)) return super.importFromJSON(json);
    return super.importFromJSON(
      JSON.stringify({ ...data, system: { ...data.system, ...newLife(data.system.format) } }),
    );
  }

  override getRollData(): Record<string, unknown> {
    const { id, rollData } = gameOf(this);
    const system = systemOf(this.toObject());
    return { ...system, [id]: Object.assign({}, system[id], rollData?.(this)) };
  }

  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const bar = gameOf(this).bars?.[attribute.replace("bars.", "")];
    if (!bar) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await bar.set(this, isDelta ? bar.read(this).value + value : value);
    return this;
  }
}

const ICONS: Record<string, string> = { aspect: "aura", state: "daze", quality: "upgrade", skill: "book" };

export class GraniItem extends Item {
  static override createDialog(...[data, creation, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, creation, untyped({ types: currentGame().itemTypes, ...options }));
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const icon = ICONS[data?.type ?? ""];
    return icon ? { img: `icons/svg/${icon}.svg` } : super.getDefaultArtwork(data);
  }
}

export function guardUpdates(): void {
  Hooks.on("preUpdateActor", (actor, changes) => mayChangeActor(actor, changes));
  Hooks.on("preUpdateItem", (item, changes) => {
    const more = checkItemChange(item, changes);
    if (more) foundry.utils.mergeObject(changes, more);
    return more !== false;
  });
}

/** Foundry does not record which owner came first, so it is noted when a second one is added. */
export function rememberFirstOwners(): void {
  Hooks.on("preUpdateActor", (actor, changes) => {
    const player = "ownership" in changes && playerOf(actor);
    if (player) foundry.utils.setProperty(changes, `flags.${SYSTEM}.player`, player);
  });
}
