import { deepClone, equal, type Data } from "../shared/data.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import { DataField } from "./data/fields.ts";
import { Hooks } from "./hooks.ts";
import { boot, session } from "./session.ts";
import { receive, request } from "./socket.ts";
import { strict } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?(value: unknown): void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

export const worldSettings: Data = {};
const registered = new Map<string, SettingConfig & { namespace: string; key: string }>();
const menus = new Map<string, MenuConfig>();

function configOf(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

const clientStorage = localStorage;

function read(id: string): unknown {
  const { scope, type, default: initial } = configOf(id);
  const stored: unknown = scope === "world" ? worldSettings[id] : JSON.parse(clientStorage.getItem(id) ?? "null");
  const value = deepClone(stored ?? initial);
  if (type instanceof DataField) return type.clean(value);
  const cast = [String, Number, Boolean].find((primitive) => primitive === type);
  return cast && value !== null && value !== undefined ? cast(value) : (value ?? null);
}

async function set(namespace: string, key: string, value: unknown): Promise<unknown> {
  const id = `${namespace}.${key}`;
  const config = configOf(id);
  if (config.type instanceof DataField) config.type.validate(config.type.clean(value), id);
  if (config.scope === "world") {
    if (!session.ready) throw new Error("A world setting cannot be set before the game is ready.");
    await request({ kind: "setting", key: id, value });
  } else {
    clientStorage.setItem(id, JSON.stringify(value));
    config.onChange?.(read(id));
    Hooks.callAll("clientSettingChanged", id, value, {});
  }
  return value;
}

receive("setting", ({ key, value, userId }) => {
  const existed = key in worldSettings;
  if (equal(worldSettings[key], value)) return;
  worldSettings[key] = value;
  registered.get(key)?.onChange?.(read(key));
  if (existed) Hooks.callAll("updateSetting", { key, value }, { value }, {}, userId);
  else Hooks.callAll("createSetting", { key, value }, {}, userId);
});

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  register(namespace: string, key: string, config: SettingConfig) {
    if (![undefined, "world", "client"].includes(config.scope)) {
      throw new Error(`The preview has no settings of scope "${config.scope}".`);
    }
    // No public source says what Foundry does then.
    if (registered.has(`${namespace}.${key}`)) throw new Error(`The setting ${namespace}.${key} is registered twice.`);
    registered.set(`${namespace}.${key}`, { ...config, namespace, key });
  },
  registerMenu: (namespace: string, key: string, menu: MenuConfig) => void menus.set(`${namespace}.${key}`, menu),
  get: (namespace: string, key: string) => read(`${namespace}.${key}`),
  set,
});

export const FLAG_SCOPES = ["core", "world", boot.manifest.id];
