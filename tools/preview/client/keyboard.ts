import { instances } from "./apps/application.ts";

const SYSTEM_AREAS = ".application:not(.preview-window), .message-content, #ui-top";

/** Foundry's own key bindings. They get every key that no field wants and that nothing stopped on its way. */
export function onKeyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!(target instanceof HTMLElement) || target.isContentEditable || target.matches("input, textarea, select")) return;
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
