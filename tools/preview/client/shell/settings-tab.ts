import { tours } from "../apps/tour.ts";
import { button, h, select } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { prefer, preferences } from "../preferences.ts";
import { boot, me } from "../session.ts";
import { settings, type MenuConfig, type SettingConfig } from "../settings.ts";
import { words } from "./words.ts";

const hint = (key?: string) => key && h("p", { class: "preview-hint" }, i18n.localize(key));

function checkbox(label: string, checked: boolean, change: (checked: boolean) => unknown): HTMLElement {
  const input: HTMLInputElement = h("input", { type: "checkbox", checked, onchange: () => change(input.checked) });
  return h("label", { class: "preview-row" }, h("span", {}, label), input);
}

function menuRow([id, menu]: [string, MenuConfig]): HTMLElement {
  const open = button(i18n.localize(menu.label), () => new menu.type().render({ force: true }), { "data-key": id });
  return h("div", { class: "preview-stack" }, open, hint(menu.hint));
}

function settingRow({ namespace, key, name = key, ...config }: SettingConfig & { namespace: string; key: string }) {
  const label = i18n.localize(name);
  const value = settings.get(namespace, key);
  const save = async (changed: unknown) => {
    await settings.set(namespace, key, config.type === Number ? Number(changed) : changed);
    if (config.requiresReload) location.reload();
  };
  if (typeof value === "boolean") return h("div", {}, checkbox(label, value, save), hint(config.hint));
  const choices = Object.entries(config.choices ?? {}).map(([choice, text]) => [choice, i18n.localize(text)] as const);
  const input: HTMLInputElement = h("input", { value: String(value), onchange: () => save(input.value) });
  const control = choices.length ? select(label, Object.fromEntries(choices), String(value), save) : input;
  return h("label", { class: "preview-stack" }, label, control, hint(config.hint));
}

export function settingsTab(): HTMLElement {
  const mayModify = me().can("SETTINGS_MODIFY");
  const menus = [...settings.menus].filter(([, menu]) => mayModify || !menu.restricted);
  const listed = [...settings.settings.values()].filter(
    ({ config, scope }) => config && (mayModify || scope !== "world"),
  );
  return h(
    "div",
    { class: "directory preview-stack" },
    h("h2", {}, `${boot.manifest.title} ${boot.manifest.version ?? ""}`),
    ...menus.map(menuRow),
    ...listed.map(settingRow),
    ...[...tours.values()]
      .filter(({ canStart, config }) => canStart && config.display)
      .map((tour) => button(tour.config.title, () => tour.start())),
    h("h2", {}, words.preview),
    checkbox(words.manualDice, preferences.manualDice, (on) => prefer("manualDice", on)),
    checkbox(words.diceSoNice, preferences.diceSoNice, (on) => prefer("diceSoNice", on)),
  );
}
