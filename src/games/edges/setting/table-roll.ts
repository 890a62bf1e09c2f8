import { say } from "../../../play/cards.ts";
import { throwDice } from "../../../play/rolls.ts";
import { nameKey } from "../../../rules/common/names.ts";
import { choiceAt, choicesOf, currentOf, totalWeight, type Table } from "../../../rules/setting/index.ts";
import { refuse } from "../../../ui/notify.ts";
import { t } from "../play/setting-strings.ts";
import { shelf } from "../play/shelf.ts";

export async function rollOn(table: Table): Promise<unknown> {
  const choices = choicesOf([table]);
  const roll = await throwDice({ formula: `1d${totalWeight(choices)}` }, { kind: "edges.table" });
  const line =
    roll && t("edges.setting.window.rolled", { table: table.name, text: choiceAt(choices, roll.total)?.text ?? "" });
  return line && say(line, undefined, { rolls: [roll], visibility: "chosen" });
}

export async function rollOnNamed(name: string): Promise<unknown> {
  const table = currentOf(shelf())?.module.tables.find((each) => nameKey(each.name) === nameKey(name));
  return table ? rollOn(table) : refuse(t("edges.setting.window.noTable", { name }));
}
