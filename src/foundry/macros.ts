import * as v from "valibot";
import { actorByRef, type GameActor } from "./documents.ts";
import { gameOf } from "./game.ts";
import { t } from "./i18n.ts";
import { refuse, reportingErrors } from "./notify.ts";
import { dragSchema } from "./roll-drag.ts";

/** Makes a roll as the actor's sheet would. With no name, it is the game's usual roll. */
export async function rollFor(who: GameActor | string, name?: string, argument = ""): Promise<unknown> {
  const actor = typeof who === "string" ? actorByRef(who) : who;
  if (!actor) return refuse(t("core.macro.noActor"));
  const { macros = {}, mayEdit } = gameOf(actor);
  if (!actor.isOwner || mayEdit?.(actor) === false) return refuse(t("core.drop.notYours"));
  const names = Object.keys(macros);
  const roll = names.includes(name ?? names[0] ?? "") && macros[name ?? names[0] ?? ""];
  return roll ? roll(actor, argument) : refuse(t("core.macro.noRoll", { name: name ?? "", known: names.join(", ") }));
}

export function acceptHotbarDrops(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const drag = data;
    if (!v.is(dragSchema, drag)) return true;
    void reportingErrors(async () => (await import("./hotbar.ts")).assignMacro(drag, Number(slot)));
    return false;
  });
}
