import { say } from "../../../foundry/chat/cards.ts";
import { evaluate } from "../../../foundry/chat/rolls.ts";
import { refuse } from "../../../foundry/notify.ts";
import { nameKey } from "../../../rules/common/names.ts";
import { choiceAt, choicesOf, currentOf, totalWeight } from "../../../rules/setting/index.ts";
import type { Table } from "../../../rules/setting/index.ts";
import { shelf } from "../play/shelf.ts";
import { t } from "../play/setting-strings.ts";

export async function rollOn(table: Table): Promise<unknown> {
  const choices = choicesOf([table]);
  const roll = await evaluate(new Roll(`1d${totalWeight(choices)}`), { kind: "edges.table" });
  const line =
    roll &&
    t("edges.setting.window.rolled", { table: table.name, text: choiceAt(choices, roll.total ?? 1)?.text ?? "" });
  return line && say(line, undefined, { rolls: [roll], visibility: "chosen" });
}

export async function rollOnNamed(name: string): Promise<unknown> {
  const table = currentOf(shelf())?.module.tables.find((each) => nameKey(each.name) === nameKey(name));
  return table ? rollOn(table) : refuse(t("edges.setting.window.noTable", { name }));
}
