import * as v from "valibot";
import { actorByRef } from "../play/actors.ts";
import { dragSchema } from "../play/rolls.ts";
import { t } from "../ui/i18n.ts";
import { refuse, reportingErrors } from "../ui/notify.ts";
import { whileConnected } from "./connection.ts";

async function assignMacro(drag: v.InferOutput<typeof dragSchema>, slot: number): Promise<unknown> {
  if (!game.user.can("MACRO_SCRIPT")) return refuse(t("core.macro.denied"));
  const command = `game.system.api.roll(${[drag.actor, drag.roll, drag.argument].map((part) => JSON.stringify(part)).join(", ")});`;
  const name = `${actorByRef(drag.actor)?.name ?? ""}: ${drag.label}`;
  return whileConnected(async () => {
    const existing = game.macros.find((macro) => macro.isAuthor && macro.command === command);
    const macro = existing ?? (await Macro.create({ name, type: "script", command, img: "icons/svg/d20.svg" }));
    if (macro) await game.user.assignHotbarMacro(macro, slot);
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
