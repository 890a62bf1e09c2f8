import { silentDie } from "../../../foundry/chat/rolls.ts";
import { createActors, openSheet } from "../../../foundry/documents.ts";
import { t as core } from "../../../foundry/i18n.ts";
import { ask } from "../../../foundry/view/dialogs.ts";
import { numberDraft, textDraft } from "../../../foundry/view/drafts.ts";
import { numberInput, textInput } from "../../../foundry/view/fields.ts";
import { button, cluster, section } from "../../../foundry/view/parts.ts";
import { fills } from "../../../rules/after-pie/fills.ts";
import { LEAST_AGE } from "../../../rules/after-pie/stats.ts";
import { MONSTER_SIZES, rollMonster, rollStranger, type MonsterSize } from "../../../rules/after-pie/strangers.ts";
import { options } from "../options.ts";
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
  const [actor] = await createActors([
    { name: name.value.trim(), type: "character", system: { ruleset: "afterPie", afterPie } },
  ]);
  if (actor) name.clear();
  await openSheet(actor);
}
