import { t } from "../ui/i18n.ts";
import { refuse } from "../ui/notify.ts";
import type { GameActor } from "../world/records.ts";
import { actorByRef } from "./actors.ts";
import { loadViews } from "./game-views.ts";
import { gameOf } from "./game.ts";
import { mayEdit } from "./guards.ts";

/** Makes a roll as the actor's sheet would. With no name, it is the game's usual roll. */
export async function rollFor(who: GameActor | string, name?: string, argument = ""): Promise<unknown> {
  const actor = typeof who === "string" ? actorByRef(who) : who;
  if (!actor) return refuse(t("core.macro.noActor"));
  const { macros } = await loadViews(gameOf(actor));
  if (!mayEdit(actor)) return refuse(t("core.drop.notYours"));
  const rolls = new Map(Object.entries(macros));
  const [usual] = rolls.values();
  const roll = name === undefined ? usual : rolls.get(name);
  if (roll) return roll(actor, argument);
  return refuse(t("core.macro.noRoll", { name: name ?? "", known: [...rolls.keys()].join(", ") }));
}
