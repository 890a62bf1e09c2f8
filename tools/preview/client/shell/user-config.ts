import { PlainWindow } from "../apps/ask.ts";
import { select } from "../dom.ts";
import { collectionOf, me } from "../session.ts";
import { words } from "./words.ts";

class UserConfig extends PlainWindow {}

/** Foundry opens this at each login of a player who has no character assigned. */
export function promptForCharacter(): void {
  if (me().isGM || me().character) return;
  const owned = collectionOf("Actor").filter(({ isOwner }) => isOwner);
  const choices = Object.fromEntries([["", ""], ...owned.map(({ id, name }) => [id, name] as const)]);
  const draw = () => select(words.character, choices, "", (id) => me().update({ character: id || null }));
  const position = { width: 200, left: 0, top: innerHeight };
  void new UserConfig(words.character, draw, { id: "user-config", position }).render({ force: true });
}
