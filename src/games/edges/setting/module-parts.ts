import { useOf, usesFor, type SettingTable, type Use, type Used } from "../../../rules/setting/index.ts";
import { select } from "../../../ui/fields.ts";
import { formatNumber } from "../../../ui/i18n.ts";
import { button, cluster, details, part, tag, text, type Content } from "../../../ui/parts.ts";
import { t, tn } from "../play/strings.ts";

/** Parts that the importer and the setting's window share. */

/** A module may have 10,000 entries or tables; a view draws only this many of anything, until it is asked for more. */
const SHOWN_AT_ONCE = 50;
const shownOf = new Map<string, number>();

export function capped<Item>(
  key: string,
  items: readonly Item[],
  draw: (item: Item, index: number) => Content,
): Content {
  const shown = shownOf.get(key) ?? SHOWN_AT_ONCE;
  return [
    items.slice(0, shown).map(draw),
    items.length > shown &&
      button({
        key: `more-${key}`,
        label: t("edges.setting.window.more", { count: formatNumber(items.length - shown) }),
        style: "small",
        run: () => shownOf.set(key, shown * 2),
      }),
  ];
}

interface TableTools {
  above?: Content;
  beside?: (entry: string, place: number) => Content;
}

/** A table's name, which unfolds into its entries, beside a control. */
export function tableLine(
  key: string,
  { name, entries, dice }: Pick<SettingTable, "name" | "entries" | "dice">,
  aside: Content,
  { above, beside }: TableTools = {},
): Content {
  const lines = capped(key, entries, ({ text: entry, range }, place) => {
    const message = text(`${[...new Set(range)].join("–")}. ${entry}`);
    return beside ? part("edges/setting-problem", { message, show: beside(entry, place) }) : message;
  });
  const count = [dice, tn("edges.setting.entries", entries.length)].filter(Boolean).join(", ");
  return part("edges/setting-table", { key, name, count, lines: [above, lines], aside });
}

export const parameterTags = (names: readonly string[]): Content => cluster(names.map((label) => tag({ label })));

export const worldText = (description: string, above?: Content): Content =>
  description &&
  details(
    "world",
    t("edges.setting.window.world"),
    above,
    capped("world", description.split("\n\n"), (paragraph) => text(paragraph)),
  );

export const roleSelect = (key: string, table: Used & { name: string }, onChange: (use: Use) => void): Content =>
  select({
    key,
    label: t("edges.setting.importer.role", { name: table.name }),
    hideLabel: true,
    value: useOf(table),
    options: usesFor(table.name).map((value) => ({ value, label: t(`edges.setting.role.${value}`) })),
    onChange,
  });
