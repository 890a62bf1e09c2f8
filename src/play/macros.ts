import { t } from "../ui/i18n.ts";
import { refuse } from "../ui/notify.ts";
import type { GameActor } from "../world/records.ts";
import { actorByRef } from "./actors.ts";
import { loadViews } from "./game-views.ts";
import { gameOf } from "./game.ts";

/** Makes a roll as the actor's sheet would. With no name, it is the game's usual roll. */
export async function rollFor(who: GameActor | string, name?: string, argument = ""): Promise<unknown> {
  const actor = typeof who === "string" ? actorByRef(who) : who;
  if (!actor) return refuse(t("core.macro.noActor"));
  const { mayEdit } = gameOf(actor);
  const { macros } = await loadViews(gameOf(actor));
  if (!actor.isOwner || mayEdit?.(actor) === false) return refuse(t("core.drop.notYours"));
  const names = Object.keys(macros);
  const roll = names.includes(name ?? names[0] ?? "") && macros[name ?? names[0] ?? ""];
  return roll ? roll(actor, argument) : refuse(t("core.macro.noRoll", { name: name ?? "", known: names.join(", ") }));
}
