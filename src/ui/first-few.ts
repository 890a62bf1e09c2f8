import { formatNumber, t } from "./i18n.ts";
import { smallButton, type Content } from "./parts.ts";

const shownOf = new Map<string, number>();

/** A setting may list 10,000 of anything. A view draws the start of such a list, and `more` draws as many again. */
export function firstFew<Item>(key: string, items: readonly Item[], atFirst: number): { shown: Item[]; more: Content } {
  const count = Math.max(shownOf.get(key) ?? 0, atFirst);
  return {
    shown: items.slice(0, count),
    more:
      items.length > count &&
      smallButton(`more-${key}`, t("core.showMore", { count: formatNumber(items.length - count) }), () =>
        shownOf.set(key, count * 2),
      ),
  };
}
