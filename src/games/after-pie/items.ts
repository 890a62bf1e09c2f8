import { refOf } from "../../play/actors.ts";
import { commonData } from "../../play/data/common-data.ts";
import { recordOf } from "../../play/ledger/items.ts";
import { amGM } from "../../play/people.ts";
import { editNumber } from "../../play/sheets/hand-edits.ts";
import { addToSkill } from "../../rules/after-pie/counters.ts";
import { LEANINGS, SKILL_KINDS, type Leaning, type SkillKind } from "../../rules/after-pie/skills.ts";
import type { Effect } from "../../rules/log/index.ts";
import { dotted } from "../../story/strings.ts";
import { check, choice, numberInput, type Option } from "../../ui/fields.ts";
import { signed } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { section, text, type Content } from "../../ui/parts.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { grow } from "./changes.ts";
import { newSkill, skillNamed, skillOf } from "./character.ts";
import { skillData, stateEffect } from "./data.ts";
import { line } from "./parts.ts";
import { t } from "./strings.ts";
import { natureOf, rankOf } from "./strings.ts";

export interface Nature {
  kind: SkillKind;
  leaning: Leaning;
  intellectual: boolean;
}

export function natureFields(
  { kind, leaning, intellectual }: Nature,
  save: (change: Partial<Nature>) => unknown,
): Content {
  const kinds = SKILL_KINDS.map((value): Option<SkillKind> => ({ value, label: t(`afterPie.kind.${value}`) }));
  const leanings = LEANINGS.map((value): Option<Leaning> => ({ value, label: t(`afterPie.leaning.${value}`) }));
  return [
    choice({
      key: "kind",
      label: t("afterPie.skill.kind"),
      value: kind,
      options: kinds,
      onChange: (value) => save({ kind: value }),
    }),
    choice({
      key: "leaning",
      label: t("afterPie.skill.leaning"),
      value: leaning,
      options: leanings,
      onChange: (value) => save({ leaning: value }),
    }),
    check({
      key: "intellectual",
      label: t("afterPie.check.intellectualAction"),
      value: intellectual,
      onChange: (value) => save({ intellectual: value }),
    }),
  ];
}

/** The ledger's share stays as it is, and the base makes up the difference. */
function setRank(item: GameItem, name: "class" | "step", to: number): Promise<unknown> {
  const [owner, value] = [item.parent, skillOf(item)[name]];
  const afterPie = { [name]: skillData.read(item)[name] + to - value };
  if (!owner) return skillData.update(item, afterPie);
  const label = `${item.name}, ${t(`afterPie.skill.${name}`)}`;
  return editNumber(owner, { label, value }, to, { item: item.id, changes: { system: { afterPie } } });
}

function skillSheet(item: GameItem, editing: boolean): Content {
  const skill = skillOf(item);
  if (!editing) {
    const intellectual = skill.intellectual && t("afterPie.check.intellectualAction");
    return section(text(rankOf(skill), "strong"), text(dotted(natureOf(skill), intellectual), "muted"));
  }
  const rankField = (name: "class" | "step") =>
    numberInput({
      key: name,
      label: t(`afterPie.skill.${name}`),
      value: skill[name],
      min: 0,
      max: 999,
      onChange: (value) => setRank(item, name, value),
    });
  return section(
    natureFields(skill, (change) => skillData.update(item, change)),
    skill.known && line(rankField("class"), rankField("step")),
    amGM() &&
      numberInput({
        key: "criticals-per-step",
        label: t("afterPie.skill.ownCriticals"),
        value: skill.criticalsPerStep ?? 0,
        min: 0,
        max: 99,
        onChange: (criticalsPerStep) => skillData.update(item, { criticalsPerStep }),
      }),
  );
}

export const modifierField = (value: number, onChange: (value: number) => unknown): Content =>
  numberInput({ key: "stamina-modifier", label: t("afterPie.state.modifier"), value, min: -999, max: 999, onChange });

export function itemSheet({ item, editing }: { item: GameItem; editing: boolean }): Content {
  if (item.type === "skill") return skillSheet(item, editing);
  const { stamina } = stateEffect.read(item);
  return section(
    editing
      ? modifierField(stamina, (value) => stateEffect.update(item, { stamina: value }))
      : text(`${t("afterPie.state.modifier")}: ${signed(stamina)}`),
  );
}

/** If the character has been trying it untrained, the skill takes that entry's place and its criticals. */
async function copySkill(actor: GameActor, item: GameItem): Promise<boolean> {
  // On another sheet, part of its rank is in that actor's ledger.
  const { name, kind, leaning, intellectual, ...skill } = skillOf(item);
  const held = skillNamed(actor, name);
  if (held?.known) return refuse(t("afterPie.skill.held", { name }));
  const rank = { class: skill.class, step: skill.step };
  const afterPie = { kind, leaning, intellectual, ...rank, known: true };
  const system = { description: commonData(item).description, afterPie };
  const { id, gain } = newSkill(actor, { name, img: item.img ?? undefined, sort: held?.item.sort, system });
  const replaced: Effect[] = held
    ? [
        { kind: "lose", actor: refOf(actor), item: recordOf(held.item) },
        addToSkill(refOf(actor), id, "criticals", held.criticals),
      ]
    : [];
  return grow(actor, id, [...gain, ...replaced], { is: "growth", name, known: false, rank });
}

export async function onItemDrop(actor: GameActor, item: GameItem): Promise<boolean> {
  if (item.type !== "skill") return false;
  await copySkill(actor, item);
  return true;
}
