import type { SheetContext } from "../../../play/game.ts";
import { identity } from "../../../play/sheets/identity.ts";
import { statesSection } from "../../../play/sheets/item-parts.ts";
import { dotted } from "../../../story/strings.ts";
import { signed } from "../../../ui/i18n.ts";
import { part, type Content } from "../../../ui/parts.ts";
import { change } from "../changes.ts";
import { characterOf, type Character } from "../character.ts";
import { biography, chapterForm } from "../childhood.ts";
import { stateEffect } from "../data.ts";
import { askStaminaState } from "../dialogs/state.ts";
import { t, tn } from "../strings.ts";
import { body } from "./body.ts";
import { checkForm } from "./check-form.ts";
import { buildForm, creation } from "./creation.ts";
import { editor } from "./editor.ts";
import { life } from "./life.ts";
import { skillList } from "./skills.ts";

function subtitle({ stage, monster, age, build, weight }: Character): string {
  if (stage !== "done") return t("afterPie.creation.title");
  const kg = t("afterPie.build.kg", { kg: weight });
  return monster
    ? dotted(t("afterPie.monster"), kg)
    : dotted(tn("afterPie.years", age), t(`afterPie.builds.${build}`), kg);
}

function states(context: SheetContext): Content {
  const { actor } = context;
  return statesSection(context, {
    add: () => askStaminaState(actor),
    suffix: ({ item }) => (item && stateEffect.read(item).stamina ? signed(stateEffect.read(item).stamina) : ""),
    edit: (_change, name, write) => change(actor, write, { is: "stateRemoved", name }),
  });
}

export function sheet(context: SheetContext): Content {
  const { actor, editable, editing } = context;
  const character = characterOf(actor);
  const top = identity(context, subtitle(character));
  if (character.stage !== "done") return [top, creation(context, character)];
  if (editing) return [top, editor(actor, character), skillList(context, character), states(context)];
  return part("after-pie/sheet", {
    identity: top,
    growingUp: editable && [chapterForm(actor), buildForm(actor)],
    body: body(context, character),
    check: editable && checkForm(actor),
    skills: skillList(context, character),
    states: states(context),
    life: life(context, character),
    biography: biography(actor),
  });
}
