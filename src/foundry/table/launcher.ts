import { isConnectionLost } from "../connection.ts";
import { currentGame } from "../game.ts";
import { t } from "../i18n.ts";
import { journalProblem } from "../adapters/journal.ts";
import { trouble } from "../log/troubles.ts";
import { button, type Content } from "../view/parts.ts";
import { templatesLoaded } from "../view/render.ts";
import { View } from "../view/view.ts";
import { openPanel } from "./panel.ts";

export function attention(): string | null {
  if (isConnectionLost()) return t("core.panel.disconnected");
  return trouble() ?? (journalProblem() ? null : (currentGame().attention?.() ?? null));
}

function present(): Content {
  const reason = attention();
  const label = reason ? `${t("core.panel.title")} · ${reason}` : t("core.panel.title");
  return button({ key: "open-panel", label, style: reason ? "primary" : undefined, run: openPanel });
}

/** The button that keeps the table panel one click away, with or without a map. */
export class Launcher extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { id: "grani-launcher", window: { frame: false, positioned: false } };

  private view: View | null = null;

  protected override _renderHTML(): Promise<unknown> {
    return templatesLoaded();
  }

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (this.view) this.view.refresh();
    else this.view = new View(content, present);
  }

  protected override _insertElement(element: HTMLElement): void {
    (document.querySelector("#ui-top") ?? document.body).prepend(element);
  }
}
