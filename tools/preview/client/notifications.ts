import type { Data } from "../shared/data.ts";
import { h, inert } from "./dom.ts";
import { i18n } from "./i18n.ts";
import { strict } from "./strict.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}

const LIFETIME = 5000;

export const notificationList = h("div", { id: "notifications", role: "status" });

/** Everything shown since the page loaded, for tests that look after a notification has gone. */
export const shown: { type: string; text: string }[] = [];

const notifier =
  (type: string) =>
  (message: string | Error, options: Options = {}) => {
    let html = message instanceof Error ? message.message : message;
    if (options.format) html = i18n.format(html, options.format);
    else if (options.localize) html = i18n.localize(html);
    const element: HTMLElement = h(
      "p",
      { class: `notification ${type}`, onclick: () => element.remove() },
      inert(html),
    );
    notificationList.append(element);
    shown.push({ type, text: element.textContent });
    if (!options.permanent) setTimeout(() => element.remove(), LIFETIME);
    if (type === "error" && options.console !== false) console.error(element.textContent);
  };

export const notifications = strict("ui.notifications", {
  info: notifier("info"),
  success: notifier("success"),
  warn: notifier("warning"),
  error: notifier("error"),
});
