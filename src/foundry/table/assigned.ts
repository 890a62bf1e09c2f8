import { update } from "../documents.ts";
import { currentGame } from "../game.ts";
import { amGM } from "../users.ts";
import { playedByMe } from "./characters.ts";

/** `user.character`. Foundry asks a player who has none to choose one, at every login. */

const candidates = () => (currentGame().seatsPlayers ? [] : playedByMe(currentGame().id));

/** A player with one character has nothing to choose. */
export async function assignOnlyCharacter(): Promise<unknown> {
  const [only, second] = amGM() || game.user.character ? [] : candidates();
  return only && !second && update(game.user, { character: only.id });
}

/** Closes Foundry's question unless there is a choice to make. The same window, opened by the user, stays. */
export function closeCharacterPrompt(): void {
  let hasActed = false;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (hasActed = true), { capture: true, once: true });
  Hooks.once("renderUserConfig", (prompt) => {
    if (!hasActed && candidates().length < 2) void prompt.close();
  });
}
