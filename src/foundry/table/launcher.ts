import { t } from "../i18n.ts";
import { button, type Content } from "../view/parts.ts";
import type { Need } from "../view/refresh.ts";
import { templatesLoaded } from "../view/render.ts";
import { View } from "../view/view.ts";

/** Where the whole table meets, whatever the game. */
export interface Meeting {
  open: () => Promise<void>;
  /** A few words on why this user should come now. */
  attention: () => string | null;
}

function present({ open, attention }: Meeting): Content {
  const reason = attention();
  const label = reason ? `${t("core.panel.title")} · ${reason}` : t("core.panel.title");
  return button({ key: "open-panel", label, style: reason ? "primary" : undefined, run: open });
}

/** It only hints at a move, and must not hold up the card that shows one. */
const afterLiveViews = (): Need => "later";

/** The button that keeps the story one click away, with or without a map. */
export class Launcher extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { id: "grani-launcher", window: { frame: false, positioned: false } };

  private view: View | null = null;

  constructor(private readonly meeting: Meeting) {
    super();
  }

  protected override _renderHTML(): Promise<unknown> {
    return templatesLoaded();
  }

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (this.view) this.view.refresh();
    else this.view = new View(content, () => present(this.meeting), afterLiveViews);
  }

  protected override _insertElement(element: HTMLElement): void {
    (document.querySelector("#ui-top") ?? document.body).prepend(element);
  }
}
