import * as v from "valibot";
import { untyped } from "./casts.ts";
import { whileConnected } from "./connection.ts";
import { actorByRef, refOf, type GameActor } from "./documents.ts";
import { gameOf } from "./game.ts";
import { t } from "./i18n.ts";
import { refuse, reportingErrors } from "./notify.ts";

const dragSchema = v.object({
  type: v.literal("grani.roll"),
  actor: v.string(),
  roll: v.string(),
  argument: v.string(),
  label: v.string(),
});

/** Drag data that becomes a hotbar macro for one of the game's `macros`. */
export const rollDrag = (actor: GameActor, roll: string, label: string, argument = ""): object =>
  ({ type: "grani.roll", actor: refOf(actor), roll, argument, label }) satisfies v.InferInput<typeof dragSchema>;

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

async function assignMacro(drag: v.InferOutput<typeof dragSchema>, slot: number): Promise<unknown> {
  if (!game.user.can("MACRO_SCRIPT")) return refuse(t("core.macro.denied"));
  const command = `game.system.api.roll(${[drag.actor, drag.roll, drag.argument].map((part) => JSON.stringify(part)).join(", ")});`;
  const name = `${actorByRef(drag.actor)?.name ?? ""}: ${drag.label}`;
  return whileConnected(async () => {
    const existing = game.macros.find((macro) => macro.isAuthor && macro.command === command);
    const macro = existing ?? (await Macro.create({ name, type: "script", command, img: "icons/svg/d20.svg" }));
    await game.user.assignHotbarMacro(untyped(macro), slot);
  });
}

export function acceptHotbarDrops(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const drag = data;
    if (!v.is(dragSchema, drag)) return true;
    void reportingErrors(() => assignMacro(drag, Number(slot)));
    return false;
  });
}
