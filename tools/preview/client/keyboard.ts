import { instances } from "./apps/application.ts";

const SYSTEM_AREAS = ".application:not(.preview-window), .message-content, #ui-top";

interface Keybinding {
  editable: { key: string; modifiers: string[] }[];
  onDown: () => unknown;
}

const registered: Keybinding[] = [];

export const keybindings = {
  register: (_scope: string, _name: string, binding: Keybinding) => void registered.push(binding),
};

/** Foundry's own key bindings. They get every key that no field wants and that nothing stopped on its way. */
export function onKeyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!(target instanceof HTMLElement) || target.isContentEditable || target.matches("input, textarea, select")) return;
  for (const { editable, onDown } of registered) {
    if (editable.some((bound) => bound.key === event.code && bound.modifiers.includes("SHIFT") === event.shiftKey))
      onDown();
  }
  if (key === "Escape") {
    for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
  }
  // Tab cycles tokens and Space pauses the game. Only a button in a form is thought to be spared.
  if (
    (key === "Tab" || key === " ") &&
    target.closest(SYSTEM_AREAS) &&
    !target.matches("form button, .window-header *")
  ) {
    event.preventDefault();
  }
}
