import { attention } from "../../story/index.ts";
import { t as phone } from "../../story/phone/strings.ts";
import { t } from "../../ui/i18n.ts";
import { button, type Content } from "../../ui/parts.ts";
import type { Need } from "../../ui/refresh.ts";
import { View } from "../../ui/view.ts";
import { isWholeScreenOffered } from "../phone/device.ts";
import { openStory, setWholeScreen } from "./story-window.ts";

function present(): Content {
  const reason = attention();
  const label = reason ? `${t("core.panel.title")} · ${reason}` : t("core.panel.title");
  return [
    button({ key: "open-panel", label, style: reason ? "primary" : undefined, run: () => openStory() }),
    isWholeScreenOffered() &&
      button({ key: "whole-screen", label: phone("phone.enter"), run: () => setWholeScreen(true) }),
  ];
}

/** It only hints at a move, and must not hold up the card that shows one. */
const afterLiveViews = (): Need => "later";

/** The button that keeps the story one click away, with or without a map. */
export class Launcher extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { id: "grani-launcher", window: { frame: false, positioned: false } };

  private view: View | null = null;

  protected override async _renderHTML(): Promise<void> {}

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (this.view) this.view.refresh();
    else this.view = new View("launcher", content, present, afterLiveViews);
  }

  protected override _insertElement(element: HTMLElement): void {
    (document.querySelector("#ui-top") ?? document.body).prepend(element);
  }
}
