import { whileConnected } from "./connection.ts";
import { SYSTEM } from "./system-id.ts";
import { refreshViews } from "./view/refresh.ts";

export type SettingKey = foundry.helpers.ClientSettings.KeyFor<typeof SYSTEM>;

interface Listing {
  name: string;
  hint?: string;
  range?: { min: number; max: number; step: number };
}

/** A world setting. `listing` is how it looks in Foundry's settings window, once `setListed` puts it there. */
export function registerSetting(key: SettingKey, initial: string | number | boolean, listing?: Listing): void {
  const type = typeof initial === "string" ? String : typeof initial === "number" ? Number : Boolean;
  const onChange = () => {
    Hooks.callAll("grani.settingChanged", key);
    refreshViews();
  };
  game.settings.register(SYSTEM, key, { scope: "world", config: false, ...listing, type, default: initial, onChange });
}

export function setListed(key: SettingKey, isListed: boolean): void {
  const setting = game.settings.settings.get(`${SYSTEM}.${key}`);
  if (setting) setting.config = isListed;
}

export const readSetting = (key: SettingKey): unknown => game.settings.get(SYSTEM, key);

export const writeSetting = (key: SettingKey, value: string | number | boolean): Promise<boolean> =>
  whileConnected(() => game.settings.set(SYSTEM, key, value));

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
