import { currentGame, games } from "../play/game.ts";
import { trusted } from "../world/casts.ts";
import { emit } from "../world/events.ts";
import { SYSTEM } from "../world/system-id.ts";
import type { Options } from "../world/world.ts";
import { whileConnected } from "./connection.ts";

const keyOf = (key: string): foundry.helpers.ClientSettings.KeyFor<typeof SYSTEM> => trusted(key);

export const options: Options = {
  register(key, initial, listing) {
    const type = typeof initial === "string" ? String : typeof initial === "number" ? Number : Boolean;
    const onChange = () => emit("optionChanged", key);
    const setting = { scope: "world", config: false, ...listing, type, default: initial, onChange } as const;
    game.settings.register(SYSTEM, keyOf(key), setting);
  },
  read: (key) => game.settings.get(SYSTEM, keyOf(key)),
  write: (key, value) => whileConnected(() => game.settings.set(SYSTEM, keyOf(key), value)),
};

/** Foundry's settings window lists the options of the game being played, and of no other. */
export function listOptionsInPlay(): void {
  for (const each of games()) {
    for (const { key } of each.options?.list() ?? []) {
      const setting = game.settings.settings.get(`${SYSTEM}.${keyOf(key)}`);
      if (setting) setting.config = each === currentGame();
    }
  }
}

/** Adds a button for GMs to Foundry's settings. `name` and `hint` are full string keys. */
export function registerMenu(key: string, labels: { name: string; hint: string }, open: () => Promise<unknown>): void {
  // Foundry wants an application to render; this one only opens our window.
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const menu = { ...labels, label: labels.name, icon: "fa-solid fa-dice-d10", type: Menu, restricted: true };
  game.settings.registerMenu(SYSTEM, key, menu);
}
