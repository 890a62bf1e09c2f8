import { takeOverScreen } from "../foundry/phone/take-over.ts";
import { closeWindow, openWindow } from "../foundry/windows/window.ts";
import { translator } from "../ui/i18n.ts";
import { inform } from "../ui/notify.ts";
import { section, text } from "../ui/parts.ts";
import { refreshViews } from "../ui/refresh.ts";
import { ensure, ensureSame, eventually, type Probes } from "./probe.ts";
import { addScratchPage, scratchJournal } from "./scratch.ts";
import { dropOn } from "./simulated-input.ts";

/** Foundry's own interface, where we reach into it. */

const { t } = translator<typeof import("../../lang/core/self-check.en.json")>();

const WINDOW = "self-check-growth";
/** More pages than a journal's window shows at once. */
const PAGES = 12;

export const interfaceProbes: Probes = {
  async hotbarDrop() {
    const slot = document.querySelector<HTMLElement>("#hotbar [data-slot]");
    ensure(slot, "the hotbar has no slots");
    let heard: unknown[] | undefined;
    const hook = Hooks.on("hotbarDrop", (_hotbar, data, place) => {
      heard = [data, Number(place)];
      return false;
    });
    try {
      const data = { type: "grani.probe" };
      dropOn(slot, data);
      ensureSame("what the hook saw", await eventually(() => heard, "the hook was not called"), [
        data,
        Number(slot.dataset.slot),
      ]);
    } finally {
      Hooks.off("hotbarDrop", hook);
    }
  },

  async windowGrows() {
    let lines = 1;
    const present = () => section(Array.from({ length: lines }, () => text("…")));
    await openWindow({ id: WINDOW, title: t("core.selfCheck.title"), left: 0, top: innerHeight, present });
    try {
      lines = 8;
      refreshViews();
      const isWhole = () => {
        const last = document.querySelectorAll(`#grani-${WINDOW} .grani-text`)[lines - 1];
        return last && last.getBoundingClientRect().bottom <= innerHeight;
      };
      await eventually(isWhole, "a window that grew at the bottom of the screen did not move up");
    } finally {
      await closeWindow(WINDOW);
    }
  },

  async journalAtPage() {
    const journal = await scratchJournal();
    let pageId = "";
    for (let sort = 1; sort <= PAGES; sort++) {
      pageId = (await addScratchPage(journal, { sort, text: { content: "<p>…</p>".repeat(3) } })).id;
    }
    const { sheet } = journal;
    ensure(sheet instanceof foundry.applications.api.ApplicationV2, "the journal has no sheet that we can open");
    const atPage = { force: true, pageId };
    await sheet.render(atPage);
    try {
      const isShown = () => {
        const page = sheet.element.querySelector(`article[data-page-id="${pageId}"]`);
        return page && page.getBoundingClientRect().top < sheet.element.getBoundingClientRect().bottom;
      };
      await eventually(isShown, "the journal did not open at the page asked for");
    } finally {
      await sheet.close({ animate: false });
    }
  },

  async notificationText() {
    const words = `${t("core.selfCheck.title")}: <i>a</i> & «Ёж»`;
    inform(words);
    const shown = () => [...document.querySelectorAll("#notifications .notification")].map((one) => one.textContent);
    await eventually(() => shown().some((one) => one.includes(words)), `no notification reads ${words}`);
  },

  async wholeScreen() {
    ensure(typeof game.settings.get("core", "noCanvas") === "boolean", "core.noCanvas is not a switch");
    const tag = document.querySelector<HTMLMetaElement>("meta[name=viewport]")?.content ?? "none";
    const isTaken = document.documentElement.matches(".grani-phone");
    const lasting = new AbortController();
    await openWindow({ id: WINDOW, title: t("core.selfCheck.title"), present: () => section(text("…")) });
    try {
      if (!isTaken) takeOverScreen(lasting.signal);
      ensure(document.querySelector("#interface")?.checkVisibility() === false, "Foundry's interface was not hidden");
      ensure(document.documentElement.scrollWidth <= innerWidth, "the page is wider than the screen");
      const isDocked = () => {
        const box = document.querySelector(`#grani-${WINDOW}`)?.getBoundingClientRect();
        return box && box.left >= 0 && box.right <= innerWidth && Math.abs(box.bottom - innerHeight) < 2;
      };
      await eventually(isDocked, "a window was not fitted to the screen");
      ui.notifications.error(`${t("core.selfCheck.title")}: 1024 × 768`, { permanent: true, console: false });
      const isDismissed = () => !document.querySelector("#notifications")?.textContent.includes("1024 × 768");
      await eventually(isDismissed, "an error about the screen's size was not dismissed");
    } finally {
      lasting.abort();
      await closeWindow(WINDOW);
    }
    return `viewport tag: ${tag}`;
  },

  languageMenu() {
    ensure("ru" in CONFIG.supportedLanguages, "Russian is not on offer: install a Russian core translation");
  },
};
