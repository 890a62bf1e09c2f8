import { refOf } from "../../../play/actors.ts";
import { ask } from "../../../ui/dialogs.ts";
import { textDraft } from "../../../ui/drafts.ts";
import { textInput } from "../../../ui/fields.ts";
import { t as core } from "../../../ui/i18n.ts";
import { button, section } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { skillNamed, type HeldSkill } from "../character.ts";
import { skillData } from "../data.ts";
import { natureFields, type Nature } from "../items.ts";
import { t } from "../strings.ts";
import { askForTraining, trainerField } from "../trainers.ts";

export async function askSkill(actor: GameActor): Promise<void> {
  const name = textDraft(`afterPie.learn.${refOf(actor)}`);
  const nature: Nature = { kind: "everyday", leaning: "neutral", intellectual: false };
  const problem = () =>
    name.value.trim()
      ? skillNamed(actor, name.value)?.known && t("afterPie.skill.held", { name: name.value.trim() })
      : core("core.field.empty");
  const confirmed = await ask<true>({
    id: "pie-learn",
    about: actor,
    title: t("afterPie.learn.title"),
    present(answer) {
      const run = () => problem() || answer(true);
      const hint = t("afterPie.learn.hint");
      return section(
        textInput({ key: "skill-name", label: t("afterPie.learn.name"), hint, maxLength: 100, ...name, onEnter: run }),
        natureFields(nature, (change) => Object.assign(nature, change)),
        trainerField(actor),
        button({ key: "confirm", label: t("afterPie.learn.confirm"), style: "primary", disabled: problem(), run }),
      );
    },
  });
  if (confirmed && (await askForTraining(actor, { ...nature, name: name.value.trim(), way: "learn" }))) name.clear();
}

export async function askNature(
  actor: GameActor,
  { name, item, kind, leaning, intellectual }: HeldSkill,
): Promise<void> {
  const nature: Nature = { kind, leaning, intellectual };
  const confirmed = await ask<true>({
    id: `pie-nature-${item.id}`,
    about: actor,
    title: name,
    present: (answer) =>
      section(
        natureFields(nature, (change) => Object.assign(nature, change)),
        button({ key: "confirm", label: t("afterPie.skill.natureDone"), style: "primary", run: () => answer(true) }),
      ),
  });
  if (confirmed) await skillData.update(item, { ...nature, needsNature: false });
}
