import { getDragEventData } from "../apps/text-editor.ts";
import type { Macro } from "../documents/kinds.ts";
import { button, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { classOf, collectionOf, me } from "../session.ts";
import { strict } from "../strict.ts";
import { watch } from "./watch.ts";
import { words } from "./words.ts";

const SLOTS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

export const hotbar = strict("ui.hotbar", { page: 1 });

async function drop(event: DragEvent, slot: string): Promise<void> {
  event.preventDefault();
  const data = getDragEventData(event);
  if (!Hooks.call("hotbarDrop", hotbar, data, slot) || data.type !== "Macro") return;
  await me().assignHotbarMacro(await classOf("Macro").fromDropData(data), slot);
}

function slotButton(slot: string): HTMLElement {
  const macro = collectionOf<Macro>("Macro").get(me().hotbar[slot] ?? "");
  const label = macro?.name ?? `${words.emptySlot} ${slot}`;
  return button(macro?.name ?? slot, () => macro?.execute(), {
    class: macro ? "slot full" : "slot",
    "data-slot": slot,
    "aria-label": label,
    title: label,
    tabindex: macro ? 0 : -1,
    ondragover: (event: DragEvent) => event.preventDefault(),
    ondrop: (event: DragEvent) => drop(event, slot),
    oncontextmenu: (event: Event) => (event.preventDefault(), me().assignHotbarMacro(null, slot)),
  });
}

export function buildHotbar(): HTMLElement {
  const element = h("nav", { id: "hotbar", "aria-label": words.hotbar });
  watch(["User", "Macro"], () => element.replaceChildren(...SLOTS.map(slotButton)));
  return element;
}
