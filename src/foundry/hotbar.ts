import * as v from "valibot";
import { whileConnected } from "./connection.ts";
import { actorByRef } from "./documents.ts";
import { t } from "./i18n.ts";
import { refuse } from "./notify.ts";
import { dragSchema } from "./roll-drag.ts";
export async function assignMacro(drag: v.InferOutput<typeof dragSchema>, slot: number): Promise<unknown> {
  if (!game.user.can("MACRO_SCRIPT")) return refuse(t("core.macro.denied"));
  const command = `game.system.api.roll(${[drag.actor, drag.roll, drag.argument].map((part) => JSON.stringify(part)).join(", ")});`;
  const name = `${actorByRef(drag.actor)?.name ?? ""}: ${drag.label}`;
  return whileConnected(async () => {
    const existing = game.macros.find((macro) => macro.isAuthor && macro.command === command);
    const macro = existing ?? (await Macro.create({ name, type: "script", command, img: "icons/svg/d20.svg" }));
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  });
}
