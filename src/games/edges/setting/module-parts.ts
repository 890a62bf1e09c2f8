import { formatNumber } from "../../../foundry/i18n.ts";
import { select } from "../../../foundry/view/fields.ts";
import { cluster, details, part, tag, text, type Content } from "../../../foundry/view/parts.ts";
import { ROLES, type Role, type Table } from "../../../rules/module/index.ts";
import { t, tn } from "../play/setting-strings.ts";

/** Parts that the importer and the setting's window share. */

/** A module may have 10,000 entries or tables; a view draws only this many of anything. */
const MOST_SHOWN = 50;

export const capped = <Item>(items: readonly Item[], draw: (item: Item, index: number) => Content): Content => [
  items.slice(0, MOST_SHOWN).map(draw),
  items.length > MOST_SHOWN &&
    text(t("edges.setting.window.more", { count: formatNumber(items.length - MOST_SHOWN) }), "muted"),
];

/** A table's name, which unfolds into its entries, beside a control. */
export function tableLine(key: string, { name, entries }: Pick<Table, "name" | "entries">, aside: Content): Content {
  const lines = capped(entries, ({ text: entry, range }) => text(`${[...new Set(range)].join("–")}. ${entry}`));
  return part("edges/setting-table", { key, name, count: tn("edges.setting.entries", entries.length), lines, aside });
}

export const parameterTags = (names: readonly string[]): Content => cluster(names.map((label) => tag({ label })));

export const worldText = (description: string): Content =>
  description &&
  details(
    "world",
    t("edges.setting.window.world"),
    capped(description.split("\n\n"), (paragraph) => text(paragraph)),
  );

export const roleSelect = ({
  key,
  name,
  role,
  onChange,
}: {
  key: string;
  name: string;
  role: Role;
  onChange: (role: Role) => void;
}): Content =>
  select({
    key,
    label: t("edges.setting.importer.role", { name }),
    hideLabel: true,
    value: role,
    options: ROLES.map((value) => ({ value, label: t(`edges.setting.role.${value}`) })),
    onChange,
  });
