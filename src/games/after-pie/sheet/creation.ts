import type { SheetContext } from "../../../play/game.ts";
import { amGM } from "../../../play/people.ts";
import { isOpenToAll } from "../../../play/players.ts";
import { publicRollHint } from "../../../play/rolls.ts";
import { nameField } from "../../../play/sheets/identity.ts";
import { openBuilds, weightOf } from "../../../rules/after-pie/builds.ts";
import { stabilityOf } from "../../../rules/after-pie/derived.ts";
import { dotted } from "../../../story/strings.ts";
import { textInput } from "../../../ui/fields.ts";
import { t as core } from "../../../ui/i18n.ts";
import { button, cluster, header, notice, section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { characterOf, mustPickBuild, setMonster, type Character } from "../character.ts";
import { pickBuild, rollNumbers } from "../creation.ts";
import { characterData, LOOKS, STAGES } from "../data.ts";
import { options } from "../data.ts";
import { line } from "../parts.ts";
import { t } from "../strings.ts";
import { statPairs } from "./body.ts";

export const looksFields = (actor: GameActor, character: Character): Content =>
  line(
    LOOKS.map((look) =>
      textInput({
        key: look,
        label: t(`afterPie.look.${look}`),
        value: character[look],
        maxLength: 60,
        onChange: (value) => characterData.update(actor, { [look]: value }),
      }),
    ),
  );

/** The builds open at the character's age, each with the weight and stability that it gives. */
export function buildButtons(actor: GameActor, character: Character, marked: boolean): Content {
  const { age } = character;
  const sum = character.strength + character.endurance;
  return [
    text(t("afterPie.build.open", { sum, age }), "muted"),
    cluster(
      openBuilds(sum, age).map((build) => {
        const { kg, atLeast } = weightOf(build, age);
        const stability = stabilityOf({ ...character, weight: kg }, options.get()).total;
        return button({
          key: `build-${build}`,
          label: t(`afterPie.builds.${build}`),
          hint: dotted(
            t(atLeast ? "afterPie.build.atLeast" : "afterPie.build.kg", { kg }),
            t("afterPie.build.stability", { stability }),
          ),
          pressed: marked ? build === character.build : undefined,
          run: () => pickBuild(actor, build),
        });
      }),
    ),
  ];
}

export const buildForm = (actor: GameActor): Content =>
  mustPickBuild(actor) && section(notice(t("afterPie.build.outgrown")), buildButtons(actor, characterOf(actor), false));

const whoSees = (actor: GameActor) => (isOpenToAll(actor) ? publicRollHint() : "");

function firstStep({ actor, editing }: SheetContext, character: Character): Content {
  const skip = (key: "monster" | "ready") =>
    button({
      key: `skip-${key}`,
      label: t(`afterPie.creation.skip.${key}`),
      style: "quiet",
      run: () => setMonster(actor, key === "monster", { stage: "done" }),
    });
  return [
    !editing && textInput({ key: "name", label: core("core.sheet.name"), ...nameField(actor) }),
    looksFields(actor, character),
    button({
      key: "roll-stats",
      label: t("afterPie.creation.rollStats"),
      hint: dotted(t("afterPie.creation.formula"), whoSees(actor)),
      style: "primary",
      run: () => rollNumbers(actor, "stats"),
    }),
    amGM() && cluster(skip("ready"), skip("monster")),
  ];
}

/** The sheet of a character who is not made yet. Each step is saved, so closing the sheet buys no new roll. */
export function creation(context: SheetContext, character: Character): Content {
  const { actor, editable } = context;
  const { stage } = character;
  if (!editable || stage === "done") return section(text(t("afterPie.creation.unfinished"), "muted"));
  const progress = { value: STAGES.indexOf(stage) + 1, max: STAGES.indexOf("done") };
  return [
    header({
      title: t(`afterPie.creation.${stage}.title`),
      subtitle: t(`afterPie.creation.${stage}.lead`),
      aside: t("afterPie.creation.step", progress),
      progress,
    }),
    section(
      stage === "stats"
        ? firstStep(context, character)
        : [statPairs(character), buildButtons(actor, character, stage === "stamina")],
      stage === "stamina" &&
        button({
          key: "roll-stamina",
          label: t("afterPie.creation.rollStamina"),
          hint: whoSees(actor),
          style: "primary",
          run: () => rollNumbers(actor, "stamina"),
        }),
    ),
  ];
}
