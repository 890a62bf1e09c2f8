import { isUnnamed } from "../../../play/characters.ts";
import { nameField } from "../../../play/sheets/identity.ts";
import type { CreationWarning } from "../../../rules/pool/flags.ts";
import { fills, reviewCreation } from "../../../rules/pool/index.ts";
import { textInput } from "../../../ui/fields.ts";
import { button, cluster, notice, row, section, tag, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { activeFlags, flagsOf, qualitiesOf, qualityOf } from "../data/character.ts";
import { options } from "../data/options.ts";
import { t } from "../data/strings.ts";
import { finishCreation } from "../play/table.ts";

const step = (label: string, isDone: boolean) => tag(isDone ? { label: `✓ ${label}`, tone: "good" } : { label });

/** What is left to do and the budget, until the player says that the character is made. */
export function creationSection(actor: GameActor, editing: boolean): Content {
  const rules = options.get();
  const count = fills.current.creationFlags;
  const { spent, left, warnings } = reviewCreation(qualitiesOf(actor).map(qualityOf), flagsOf(actor), rules);
  const advice = warnings.map((warning) => t(`pool.creation.${warning}`, { count }));
  const isFreeOf = (...kinds: CreationWarning[]) => !kinds.some((kind) => warnings.includes(kind));
  const held = activeFlags(actor).length;
  const budget = t("pool.creation.spent", { spent, budget: rules.creationExperience });
  return section(
    row({ label: t("pool.creation.title"), current: true, aside: text(budget) }),
    cluster(
      step(t("pool.creation.step.name"), !isUnnamed(actor)),
      step(t("pool.creation.step.qualities"), isFreeOf("noQuality", "lowLevel", "overBudget")),
      step(t("pool.creation.step.flags", { held, count }), isFreeOf("flagCount", "noBond")),
    ),
    !editing &&
      textInput({
        key: "creation-name",
        label: t("pool.creation.name"),
        ...nameField(actor),
        value: isUnnamed(actor) ? "" : actor.name,
        maxLength: 100,
      }),
    advice.length > 0 && notice(advice.join(" "), "warning"),
    button({
      key: "finish-creation",
      label: t("pool.creation.finish"),
      hint: t(left < 0 ? "pool.creation.debt" : "pool.creation.left", { left: Math.abs(left) }),
      style: "wide",
      disabled: isUnnamed(actor) && t("pool.creation.unnamed"),
      run: () => finishCreation(actor),
    }),
  );
}
