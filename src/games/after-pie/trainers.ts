import { newId, refOf, update } from "../../play/actors.ts";
import { isRecorded } from "../../play/ledger/ledger.ts";
import { recordEffects } from "../../play/ledger/settle.ts";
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
import { tell } from "./changes.ts";
import { skillNamed } from "./character.ts";
import { characterData } from "./data.ts";
import { teach } from "./items.ts";
import { t } from "./strings.ts";
import { explain } from "./wording.ts";

/** A trainer's lesson needs the GM's consent, and waits for it on the character. */

type Lesson = ReturnType<typeof characterData.read>["lessons"][string];

const trainerDraft = (actor: GameActor) => textDraft(`afterPie.trainer.${refOf(actor)}`);

export const trainerField = (actor: GameActor): Content =>
  textInput({
    ...trainerDraft(actor),
    key: "trainer",
    label: t("afterPie.trainer.name"),
    hint: amGM() ? undefined : t("afterPie.trainer.consent"),
    maxLength: 100,
  });

async function give(actor: GameActor, id: string, { way, trainer, ...nature }: Lesson): Promise<boolean> {
  const [skill, key] = [skillNamed(actor, nature.name), `afterPie-lesson-${id}`];
  if (way === "learn") return teach(actor, { ...nature, class: 0, step: 0 }, { trainer });
  if (!skill) return refuse(t("afterPie.skill.gone"));
  if (isRecorded(actor, key)) return true;
  const advance = (way === "step" ? trainStep : trainClass)(refOf(actor), skill);
  if (advance instanceof Refusal) return refuse(explain(advance));
  return (
    (await recordEffects(actor, key, advance.effects)) &&
    tell(actor, { is: "growth", name: skill.name, known: skill.known, rank: advance.rank, source: way, trainer })
  );
}

export async function askForLesson(
  actor: GameActor,
  { name, way, kind, leaning, intellectual }: Omit<Lesson, "trainer">,
): Promise<boolean> {
  const lesson = { name, way, kind, leaning, intellectual, trainer: trainerDraft(actor).value.trim() };
  if (amGM()) return give(actor, newId(), lesson);
  const isAsked = await characterData.update(actor, { lessons: { [newId()]: lesson } });
  if (isAsked) inform(t("afterPie.trainer.asked"));
  return isAsked;
}

export const lessonRequests = (actor: GameActor): Content =>
  Object.entries(characterData.read(actor).lessons).map(([id, lesson]) => {
    const drop = () => update(actor, { system: { afterPie: { lessons: world.actors.removal(id) } } });
    const agree = async () => (await give(actor, id, lesson)) && drop();
    return row({
      label: `${actor.name}: ${lesson.name}`,
      note: dotted(t(`afterPie.growth.way.${lesson.way}`), lesson.trainer, !amGM() && t("afterPie.trainer.waits")),
      aside: [
        amGM() && button({ key: `agree-${id}`, label: t("afterPie.trainer.agree"), style: "small", run: agree }),
        actor.isOwner &&
          button({
            key: `drop-lesson-${id}`,
            label: "✕",
            title: t("afterPie.trainer.drop"),
            style: "small",
            run: drop,
          }),
      ],
    });
  });
