import { h } from "../dom.ts";
import { notificationList, notifications } from "../notifications.ts";
import { preferences } from "../preferences.ts";
import { chatNotifications, startChatLog } from "./chat-log.ts";
import { buildHotbar } from "./hotbar.ts";
import { buildSidebar } from "./sidebar.ts";
import { buildTooltip } from "./tooltip.ts";
import { buildPlayers, buildTopBar } from "./top-bar.ts";
import { words } from "./words.ts";

const LEAST = { width: 1024, height: 700 };

/** Foundry says this at every load and zoom, until it is clicked. Here only a touch screen hears it. */
function complainOfSize(): void {
  const isSmall = screen.width < LEAST.width || screen.height < LEAST.height;
  if (!isSmall || !matchMedia("(pointer: coarse)").matches || notificationList.querySelector(".error")) return;
  const complaint = `The window must be at least ${LEAST.width}px by ${LEAST.height}px.`;
  notifications.error(complaint, { permanent: true, console: false });
}

/** As in Foundry, the body carries the theme of windows and #interface its own. */
export async function buildInterface(): Promise<void> {
  document.documentElement.lang = preferences.lang;
  document.body.classList.add(`theme-${preferences.theme}`);
  const middle = h(
    "div",
    { id: "ui-middle" },
    h("div", { id: "ui-top" }),
    h("div", { id: "ui-bottom" }, buildHotbar()),
  );
  const left = h("div", { id: "ui-left" }, h("p", { class: "preview-hint" }, words.seatsHint), buildPlayers());
  const right = h("div", { id: "ui-right" }, chatNotifications, buildSidebar());
  const main = h("main", { id: "interface", class: `themed theme-${preferences.interfaceTheme}` }, left, middle, right);
  document.body.prepend(buildTopBar(), main, notificationList, buildTooltip());
  complainOfSize();
  addEventListener("resize", complainOfSize);
  await startChatLog();
}
