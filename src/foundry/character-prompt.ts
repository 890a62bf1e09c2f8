import { assignable } from "../play/characters.ts";

/**
 * Foundry asks a player who has no character to choose one, at every login. This closes the question unless there is a
 * choice to make. The same window, opened by the user, stays.
 */
export function closeCharacterPrompt(): void {
  let hasActed = false;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (hasActed = true), { capture: true, once: true });
  Hooks.once("renderUserConfig", (prompt) => {
    if (!hasActed && assignable().length < 2) void prompt.close();
  });
}
