import { systemOf, trusted, untyped, type Data } from "../casts.ts";
import { typeOf, type GameActor } from "../documents.ts";
import { currentGame, gameOf } from "../game.ts";
import { t } from "../i18n.ts";
import { forgetBooks } from "../ledger/ledger.ts";
import { refuse } from "../notify.ts";
import { isFromNewerVersion } from "./models.ts";

export class GraniActor extends Actor {
  protected override async _preCreate(data: never, options: never, user: never) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor = trusted<GameActor>(this);
    const system = typeOf(actor) === "character" ? { ruleset: systemOf(actor).ruleset || currentGame().id } : {};
    // Effects land on the actor, so its tokens must not keep copies of their own.
    this.updateSource(untyped({ system, prototypeToken: { actorLink: true } }));
    return undefined;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    forgetBooks(this);
    const actor = trusted<GameActor>(this);
    if (typeOf(actor) !== "character") return;
    for (const [name, bar] of Object.entries(gameOf(actor).bars ?? {})) {
      trusted<Data>(systemOf(actor).bars)[name] = bar.read(actor);
    }
  }

  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const actor = trusted<GameActor>(this);
    const bar = gameOf(actor).bars?.[attribute.replace("bars.", "")];
    if (!bar) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await bar.set(actor, isDelta ? bar.read(actor).value + value : value);
    return this;
  }
}

/** This release would drop the fields it does not know from what a newer one stored. */
export function guardNewerData(): void {
  const guard = (document: object) => !isFromNewerVersion(document) || refuse(t("core.newer"));
  Hooks.on("preUpdateActor", guard);
  Hooks.on("preUpdateItem", guard);
}
