import { trusted, untyped } from "./casts.ts";
import { typeOf, type GameItem } from "./documents.ts";
import { currentGame } from "./game.ts";
import { reportingErrors } from "./notify.ts";
import { SYSTEM } from "./system-id.ts";
import { isGMOnline } from "./users.ts";

/** What a host expects of any system. */

const ICONS: Record<string, string> = { aspect: "aura", state: "daze", quality: "upgrade", skill: "book" };
const FOUNDRY_ICON = "icons/svg/item-bag.svg";

export function registerComforts(openStory: () => Promise<unknown>): void {
  game.keybindings.register(SYSTEM, "story", {
    name: "GRANI.core.panel.title",
    editable: [{ key: "KeyB", modifiers: ["SHIFT"] }],
    onDown: () => (void reportingErrors(openStory), true),
  });
  Hooks.on("preCreateItem", (document) => {
    const item = trusted<GameItem>(document);
    if (item.img === FOUNDRY_ICON) item.updateSource(untyped({ img: `icons/svg/${ICONS[typeOf(item)]}.svg` }));
  });
}

/** A world launches paused, and only a GM can unpause it for everyone. */
export function unpauseWithoutGM(): void {
  if (game.paused && !isGMOnline() && currentGame().id === "edges") game.togglePause(false);
}
