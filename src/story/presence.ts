import { button, section, type Content } from "../ui/parts.ts";
import { refreshViews } from "../ui/refresh.ts";
import { t } from "./strings.ts";

/** While the window is open a card only points to it, so that there are never two forms on screen. */

let showComposer: (() => unknown) | null = null;

/** `show` brings the window's composer forward. Null once the window is closed or minimised. */
export function noteWindow(show: (() => unknown) | null): void {
  showComposer = show;
  refreshViews();
}

export const onCard = (form: () => Content): Content =>
  showComposer
    ? section(button({ key: "to-story", label: t("story.toComposer"), style: "wide", run: () => showComposer?.() }))
    : form();
