import { say } from "../../../play/cards.ts";
import { throwDice } from "../../../play/rolls.ts";
import { nameKey } from "../../../rules/common/names.ts";
import { currentOf, throwFor, type SettingTable } from "../../../rules/setting/index.ts";
import { refuse } from "../../../ui/notify.ts";
import { t } from "../play/strings.ts";
import { shelf } from "../play/shelf.ts";

export async function rollOn(table: SettingTable): Promise<unknown> {
  const { formula, textAt } = throwFor(table);
  const roll = await throwDice({ formula }, { kind: "edges.table" });
  const line = roll && t("edges.setting.window.rolled", { table: table.name, text: textAt(roll.total) });
  return line && say(line, undefined, { rolls: [roll], visibility: "chosen" });
}

export async function rollOnNamed(name: string): Promise<unknown> {
  const table = currentOf(shelf())?.module.tables.find((each) => nameKey(each.name) === nameKey(name));
  return table ? rollOn(table) : refuse(t("edges.setting.window.noTable", { name }));
}
