import * as v from "valibot";
import { parseJson } from "../../rules/log/entry.ts";
import { FORMAT } from "../../rules/log/index.ts";
import { actorStorage } from "../adapters/actors.ts";
import { runtime } from "../adapters/runtime.ts";
import { systemOf, trusted, untyped, type Data } from "../casts.ts";
import { newId, typeOf, type GameActor } from "../documents.ts";
import { currentGame, gameOf } from "../game.ts";
import { t } from "../i18n.ts";
import { refuse } from "../notify.ts";
import { actorData, isFromNewerVersion } from "./models.ts";

const exportedSchema = v.looseObject({ system: v.looseObject({ format: v.optional(v.number()) }) });

/** A copy or an import keeps the ledger that it came with, out of the reach of every log played so far. */
const newLife = (format = FORMAT) => ({ life: newId(), format: Math.max(format, FORMAT) });

export class GraniActor extends Actor {
  protected override async _preCreate(data: never, options: never, user: never) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor = trusted<GameActor>(this);
    const system = typeOf(actor) === "character" ? { ruleset: systemOf(actor).ruleset || currentGame().id } : {};
    if (runtime.hasPast(actorStorage.read(actor))) Object.assign(system, newLife(actorData(actor).format));
    // Effects land on the actor, so its tokens must not keep copies of their own.
    this.updateSource(untyped({ system, prototypeToken: { actorLink: true } }));
    return undefined;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const actor = trusted<GameActor>(this);
    runtime.accounts.changed(actor);
    if (typeOf(actor) !== "character") return;
    for (const [name, bar] of Object.entries(gameOf(actor).bars ?? {})) {
      trusted<Data>(systemOf(actor).bars)[name] = bar.read(actor);
    }
  }

  override importFromJSON(json: string): Promise<this> {
    const data = parseJson(json);
    if (!v.is(exportedSchema, data)) return super.importFromJSON(json);
    return super.importFromJSON(
      JSON.stringify({ ...data, system: { ...data.system, ...newLife(data.system.format) } }),
    );
  }

  override getRollData(): Record<string, unknown> {
    const actor = trusted<GameActor>(this);
    const { id, rollData } = gameOf(actor);
    const system = systemOf(this.toObject());
    return { ...system, [id]: { ...trusted<Data>(system[id]), ...rollData?.(actor) } };
  }

  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const actor = trusted<GameActor>(this);
    const bar = gameOf(actor).bars?.[attribute.replace("bars.", "")];
    if (!bar) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await bar.set(actor, isDelta ? bar.read(actor).value + value : value);
    return this;
  }
}

export function guardUpdates(): void {
  // This release would drop the fields it does not know from what a newer one stored.
  const guard = (document: object) => !isFromNewerVersion(document) || refuse(t("core.newer"));
  Hooks.on("preUpdateActor", guard);
  Hooks.on("preUpdateItem", guard);
  Hooks.on("preUpdateActor", (document, changes) => {
    const actor = trusted<GameActor>(document);
    const reason = gameOf(actor).whyNotChange?.(actor, changes);
    return !reason || refuse(reason);
  });
}
