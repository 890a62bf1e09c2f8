import { openSheet } from "../../../play/actors.ts";
import { silentDie } from "../../../play/rolls.ts";
import { fills } from "../../../rules/after-pie/fills.ts";
import { LEAST_AGE } from "../../../rules/after-pie/stats.ts";
import { MONSTER_SIZES, rollMonster, rollStranger, type MonsterSize } from "../../../rules/after-pie/strangers.ts";
import { ask } from "../../../ui/dialogs.ts";
import { numberDraft, textDraft } from "../../../ui/drafts.ts";
import { numberInput, textInput } from "../../../ui/fields.ts";
import { t as core } from "../../../ui/i18n.ts";
import { button, cluster, section } from "../../../ui/parts.ts";
import { world } from "../../../world/world.ts";
import { options } from "../data.ts";
import { line } from "../parts.ts";
import { t } from "../strings.ts";

/** The GM has the dice make a person or a monster, whom no player sees yet. */
export async function askStranger(): Promise<void> {
  const [name, age] = [
    textDraft("afterPie.stranger.name"),
    numberDraft("afterPie.stranger.age", fills.current.grownAt),
  ];
  const kind = await ask<MonsterSize | "person">({
    id: "pie-stranger",
    title: t("afterPie.stranger.title"),
    present(answer) {
      const disabled = !name.value.trim() && core("core.field.empty");
      const make = (key: MonsterSize | "person") =>
        button({ key: `make-${key}`, label: t(`afterPie.stranger.${key}`), disabled, run: () => answer(key) });
      return section(
        textInput({ ...name, key: "stranger-name", label: core("core.sheet.name"), maxLength: 100 }),
        line(
          numberInput({ ...age, key: "stranger-age", label: t("afterPie.edit.age"), min: LEAST_AGE, max: 120 }),
          make("person"),
        ),
        cluster(MONSTER_SIZES.map(make)),
      );
    },
  });
  if (!kind) return;
  const rolled =
    kind === "person" ? rollStranger(age.value, silentDie, options.get()) : rollMonster(kind, silentDie, options.get());
  const afterPie = { ...rolled, buildAge: rolled.age, monster: kind !== "person", stage: "done" };
  const [actor] = await world.actors.create([
    { name: name.value.trim(), type: "character", system: { ruleset: "afterPie", afterPie } },
  ]);
  if (actor) name.clear();
  await openSheet(actor);
}
