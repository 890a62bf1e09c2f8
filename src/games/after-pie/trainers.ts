import { newId, refOf, update } from "../../play/actors.ts";
import { isRecorded } from "../../play/ledger/ledger.ts";
import { amGM } from "../../play/people.ts";
import { trainClass, trainStep } from "../../rules/after-pie/growth.ts";
import { Refusal } from "../../rules/log/index.ts";
import { dotted } from "../../story/strings.ts";
import { textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { inform, refuse } from "../../ui/notify.ts";
import { button, row, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import { grow } from "./changes.ts";
import { skillNamed, skillToLearn, type Character } from "./character.ts";
import { characterData, skillData } from "./data.ts";
import { decision } from "./logs.ts";
import { explain, t } from "./strings.ts";

/** A trainer's lesson needs the GM's consent, and waits for it on the character. */

export type Training = Character["lessons"][string] & { id: string };

const consentTo = ({ id }: Training) => `lesson-${id}`;

/** Those that have been given are among them until a follow-up removes them. */
export const trainingsOf = (actor: GameActor): Training[] =>
  Object.entries(characterData.read(actor).lessons).map(([id, training]) => ({ ...training, id }));

export const isGiven = (actor: GameActor, training: Training): boolean =>
  decision(consentTo(training)) !== undefined || isRecorded(actor, `afterPie-${consentTo(training)}`);

export const waitingTrainings = (actor: GameActor): Training[] =>
  trainingsOf(actor).filter((training) => !isGiven(actor, training));

export const removeTraining = (actor: GameActor, { id }: Training): Promise<boolean> =>
  update(actor, { system: { afterPie: { lessons: world.actors.removal(id) } } });

const trainerDraft = (actor: GameActor) => textDraft(`afterPie.trainer.${refOf(actor)}`);

export const trainerField = (actor: GameActor): Content =>
  textInput({
    ...trainerDraft(actor),
    key: "trainer",
    label: t("afterPie.trainer.name"),
    hint: amGM() ? undefined : t("afterPie.trainer.consent"),
    maxLength: 100,
  });

async function give(actor: GameActor, training: Training): Promise<boolean> {
  const { way, trainer, name, kind, leaning, intellectual } = training;
  const { skill, gain } = skillToLearn(actor, name, { kind, leaning, intellectual });
  if (way === "learn" && skill.known) return refuse(t("afterPie.skill.held", { name }));
  if (way !== "learn" && gain.length > 0) return refuse(t("afterPie.skill.gone"));
  const advance = way === "class" ? trainClass(refOf(actor), skill) : trainStep(refOf(actor), skill);
  if (advance instanceof Refusal) return refuse(explain(advance));
  const source = way === "learn" ? undefined : way;
  const news = { is: "growth", name: skill.name, known: skill.known, rank: advance.rank, source, trainer } as const;
  return grow(actor, consentTo(training), [...gain, ...advance.effects], news);
}

/** A GM needs nobody's consent. */
export async function askForTraining(actor: GameActor, asked: Omit<Training, "trainer" | "id">): Promise<boolean> {
  const { name, way, kind, leaning, intellectual } = asked;
  const nature = { kind, leaning, intellectual };
  const tried = way === "learn" && skillNamed(actor, name);
  // The action is on the sheet already, gathering criticals, and its player has now said what kind it is.
  if (tried && !(await skillData.update(tried.item, { ...nature, needsNature: false }))) return false;
  const training = { ...nature, name, way, trainer: trainerDraft(actor).value.trim() };
  if (amGM()) return give(actor, { ...training, id: newId() });
  const isAsked = await characterData.update(actor, { lessons: { [newId()]: training } });
  if (isAsked) inform(t("afterPie.trainer.asked"));
  return isAsked;
}

export function trainingRow(actor: GameActor, training: Training): Content {
  const { id, name, way, trainer } = training;
  const agree = { key: `agree-${id}`, label: t("afterPie.trainer.agree"), run: () => give(actor, training) };
  const isKnown = way === "learn" && skillNamed(actor, name)?.known;
  const drop = {
    key: `drop-lesson-${id}`,
    title: t("afterPie.trainer.drop"),
    run: () => removeTraining(actor, training),
  };
  return row({
    label: `${actor.name}: ${name}`,
    note: dotted(t(`afterPie.growth.way.${way}`), trainer, !amGM() && t("afterPie.trainer.waits")),
    aside: [
      amGM() && button({ ...agree, style: "small", disabled: isKnown && t("afterPie.skill.held", { name }) }),
      actor.isOwner && button({ ...drop, label: "✕", style: "small" }),
    ],
  });
}
