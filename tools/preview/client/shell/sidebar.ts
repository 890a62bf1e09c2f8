import { button, h, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { chatInput } from "./chat-input.ts";
import { chat, chatScroll, clearNotifications } from "./chat-log.ts";
import { compendia } from "./compendia.ts";
import { directory } from "./directory.ts";
import { settingsTab } from "./settings-tab.ts";
import { words } from "./words.ts";

const TABS = {
  chat: () => [chatScroll, chatInput()],
  actors: () => [directory("Actor")],
  items: () => [directory("Item")],
  journal: () => [directory("JournalEntry")],
  tables: () => [directory("RollTable")],
  compendium: () => [compendia()],
  settings: () => [settingsTab()],
};
type Tab = keyof typeof TABS;

const element = h("aside", { id: "sidebar", "aria-label": words.sidebar });
const tabGroups = { primary: "chat" };

function changeTab(tab: string, group: string): void {
  if (!(tab in TABS) || group !== "primary")
    throw new Error(`The sidebar has no tab "${tab}" in the group "${group}".`);
  tabGroups.primary = tab;
  for (const name of Object.keys(TABS)) {
    element.querySelector(`#sidebar-tabs [data-tab=${name}]`)?.setAttribute("aria-pressed", String(name === tab));
    element.querySelector(`#${name}`)?.toggleAttribute("hidden", name !== tab);
  }
  if (tab === "settings") element.querySelector("#settings")?.replaceChildren(settingsTab());
  if (tab === "chat") {
    clearNotifications();
    void chat.scrollBottom();
  }
  Hooks.callAll("changeSidebarTab", { tabName: tab });
}

export function buildSidebar(): HTMLElement {
  const names = Object.keys(TABS) as Tab[];
  const buttons = names.map((name) => button(words[name], () => changeTab(name, "primary"), { "data-tab": name }));
  const fold = iconButton("»", words.collapse, () => element.classList.toggle("collapsed"), "collapse");
  const panes = names.map((name) => h("section", { id: name, class: "sidebar-tab" }, ...TABS[name]()));
  element.append(h("nav", { id: "sidebar-tabs" }, ...buttons, fold), ...panes);
  changeTab("chat", "primary");
  return element;
}

/** Foundry's starts collapsed. The preview's does not, as it has no canvas to make room for. */
export const sidebar = strict("ui.sidebar", {
  tabGroups,
  changeTab,
  get expanded() {
    return !element.classList.contains("collapsed");
  },
  expand: () => element.classList.remove("collapsed"),
  collapse: () => element.classList.add("collapsed"),
});
