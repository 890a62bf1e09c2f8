import type { SheetContext } from "../../../play/game.ts";
import { rollDrag } from "../../../play/rolls.ts";
import { deleteItemButton, openItem } from "../../../play/sheets/item-parts.ts";
import { criticalsNeeded } from "../../../rules/after-pie/skills.ts";
import { dotted } from "../../../story/strings.ts";
import { button, cluster, pips, row, section, smallButton, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { skillsOf, type Character, type HeldSkill } from "../character.ts";
import { nextCheck, rollCheck } from "../checks/roll-check.ts";
import { askGrowth } from "../dialogs/growth.ts";
import { askNature, askSkill } from "../dialogs/learn.ts";
import { options } from "../data.ts";
import { t } from "../strings.ts";
import { trainingRow, waitingTrainings } from "../trainers.ts";
import { natureOf, rankOf } from "../strings.ts";
import { oddsOf } from "./check-form.ts";

const MOST_PIPS = 10;

function criticals(character: Character, skill: HeldSkill): Content {
  const max = criticalsNeeded(character, skill, options.get());
  const label = t("afterPie.skill.criticals", { have: skill.criticals, need: max });
  return max > MOST_PIPS ? text(label, "muted") : pips({ value: skill.criticals, max, label, shape: "token" });
}

/** How a skill may grow depends on its kind, so that is asked first. */
const growthButton = (actor: GameActor, skill: HeldSkill): Content =>
  skill.known && skill.needsNature
    ? smallButton(`nature-${skill.id}`, t("afterPie.skill.nature"), () => askNature(actor, skill))
    : button({
        key: `grow-${skill.id}`,
        label: t("afterPie.growth.open"),
        style: "quiet",
        run: () => askGrowth(actor, skill.item),
      });

function noteOn(skill: HeldSkill): string | undefined {
  if (!skill.known) return rankOf(skill);
  return skill.needsNature ? undefined : natureOf(skill);
}

const controls = (actor: GameActor, skill: HeldSkill): Content => [
  growthButton(actor, skill),
  button({
    key: `roll-${skill.id}`,
    label: t("afterPie.skill.roll"),
    title: dotted(t("afterPie.skill.roll"), skill.name, oddsOf(nextCheck(actor, skill))),
    style: "small",
    drag: rollDrag(actor, "skill", skill.name, skill.id),
    run: () => rollCheck(actor, skill.id),
  }),
];

export function skillList({ actor, editable, editing }: SheetContext, character: Character): Content {
  const skills = skillsOf(actor);
  return section(
    text(t(skills.length > 0 ? "afterPie.skill.title" : "afterPie.skill.none"), "muted"),
    skills.map((skill) =>
      row({
        label: skill.known ? `${skill.name} ${rankOf(skill)}` : skill.name,
        note: noteOn(skill),
        open: openItem(skill.item),
        aside: [
          criticals(character, skill),
          editing ? deleteItemButton(actor, skill.item) : editable && controls(actor, skill),
        ],
      }),
    ),
    waitingTrainings(actor).map((training) => trainingRow(actor, training)),
    editable &&
      cluster(
        button({
          key: "learn",
          label: t("afterPie.learn.open"),
          style: "quiet",
          run: () => askSkill(actor),
        }),
      ),
  );
}
