import { untyped } from "./casts.ts";
import { whileConnected } from "./connection.ts";
import { emit } from "./hooks.ts";
import { SYSTEM } from "./system-id.ts";
import { refreshViews } from "./view/refresh.ts";

/** World settings. They are edited in our own window, which shows only those of the game being played. */

export function registerSetting(key: string, initial: string | number | boolean): void {
  const type = typeof initial === "string" ? String : typeof initial === "number" ? Number : Boolean;
  const onChange = () => {
    emit("settingChanged", key);
    refreshViews();
  };
  game.settings.register(
    untyped(SYSTEM),
    untyped(key),
    untyped({ scope: "world", config: false, type, default: initial, onChange }),
  );
}

export const readSetting = (key: string): unknown => game.settings.get(untyped(SYSTEM), untyped(key));

export const writeSetting = (key: string, value: string | number | boolean): Promise<boolean> =>
  whileConnected(() => game.settings.set(untyped(SYSTEM), untyped(key), untyped(value)));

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
  game.settings.registerMenu(SYSTEM, key, untyped(menu));
}
