import { setByHand } from "../../../play/ledger/ledger.ts";
import { amGM } from "../../../play/people.ts";
import { editNumber } from "../../../play/sheets/hand-edits.ts";
import { weightOf } from "../../../rules/after-pie/builds.ts";
import { LEAST_AGE, STATS } from "../../../rules/after-pie/stats.ts";
import { check, numberInput } from "../../../ui/fields.ts";
import { section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { change } from "../changes.ts";
import { setMonster, type Character } from "../character.ts";
import { grid } from "../parts.ts";
import { t } from "../strings.ts";
import { buildButtons, looksFields } from "./creation.ts";

type NumberName = { [Name in keyof Character]: Character[Name] extends number ? Name : never }[keyof Character];

const COUNTERS = ["experience", "points", "karma", "fame"] as const;

/** Edit mode. A player changes looks, build and weight; the rest is the GM's. */
export function editor(actor: GameActor, character: Character): Content {
  const save = (name: NumberName, label: string, value: number) => {
    const write = { changes: setByHand(`afterPie.${name}`, { afterPie: { [name]: value } }) };
    // A GM's other edits are their own business, but growing older happens in the story.
    if (name === "age" && value !== character.age) return change(actor, write, { is: "aged", age: value });
    return editNumber(actor, { label, value: character[name] }, value, write);
  };
  const field = (name: NumberName, label: string, min: number, max: number, hint?: string) =>
    numberInput({
      key: name,
      label,
      hint,
      min,
      max,
      value: character[name],
      onChange: (value) => save(name, label, value),
    });
  const { kg, atLeast } = weightOf(character.build, character.age);
  const tableWeight = t(atLeast ? "afterPie.build.atLeast" : "afterPie.build.kg", { kg });
  const hint = character.monster ? undefined : t("afterPie.edit.tableWeight", { weight: tableWeight });
  return [
    amGM() &&
      section(
        grid(
          STATS.map((stat) => field(stat, t(`afterPie.stat.${stat}`), 1, 999)),
          field("age", t("afterPie.edit.age"), LEAST_AGE, 9999),
          field("baseStamina", t("afterPie.stat.baseStamina"), 1, 20),
          COUNTERS.map((name) => {
            const least = name === "karma" || name === "fame" ? -99_999 : 0;
            return field(name, t(`afterPie.counter.${name}`), least, 99_999);
          }),
        ),
        check({
          key: "monster",
          label: t("afterPie.monster"),
          hint: t("afterPie.edit.monsterHint"),
          value: character.monster,
          onChange: (monster) => setMonster(actor, monster),
        }),
      ),
    section(
      !character.monster && buildButtons(actor, character, true),
      field("weight", t("afterPie.edit.weight"), 1, 99_999, hint),
      looksFields(actor, character),
      !amGM() && text(t("afterPie.edit.byGM"), "muted"),
    ),
  ];
}
