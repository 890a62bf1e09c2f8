import { rollDrag } from "../../../play/rolls.ts";
import { checkOdds, type Check } from "../../../rules/after-pie/check.ts";
import { dotted } from "../../../story/strings.ts";
import { check, numberInput, select, textInput } from "../../../ui/fields.ts";
import { focusNextField } from "../../../ui/focus.ts";
import { percent } from "../../../ui/i18n.ts";
import { button, cluster, section, smallButton, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { skillNamed } from "../character.ts";
import { checkDrafts, nextCheck, recentActions, rollCheck } from "../checks/roll-check.ts";
import { line } from "../parts.ts";
import { t } from "../strings.ts";
import { statOptions } from "../strings.ts";

export function oddsOf(next: Check): string {
  const { success, critical } = checkOdds(next);
  return dotted(
    success !== null && t("afterPie.check.successOdds", { odds: percent(success) }),
    t("afterPie.check.criticalOdds", { odds: percent(critical) }),
  );
}

/** Rolls any action. Its modifier and target also go with a skill's own button. */
export function checkForm(actor: GameActor): Content {
  const { action, intellectual, stat, modifier, target } = checkDrafts(actor);
  const skill = skillNamed(actor, action.value);
  const next = nextCheck(actor, skill);
  const run = () => rollCheck(actor, action.value);
  return section(
    textInput({
      key: "action",
      label: t("afterPie.check.action"),
      placeholder: t("afterPie.check.actionHint"),
      maxLength: 100,
      ...action,
      onEnter: focusNextField,
    }),
    cluster(
      recentActions(actor).value.map((label, place) =>
        smallButton(`recent-${place}`, label, () => action.onChange(label)),
      ),
    ),
    line(
      numberInput({ key: "modifier", label: t("afterPie.check.modifier"), ...modifier, min: -99, max: 99 }),
      textInput({
        key: "target",
        label: t("afterPie.check.target"),
        placeholder: t("afterPie.check.noTarget"),
        value: String(target.value ?? ""),
        problem: (typed) => (/^\d{0,3}$/.test(typed.trim()) ? null : t("afterPie.check.badTarget")),
        onChange: (typed) => target.onChange(typed.trim() ? Number(typed) : null),
        onEnter: run,
      }),
    ),
    line(
      select({
        ...stat,
        key: "check-stat",
        label: t("afterPie.check.stat"),
        options: [{ value: "", label: t("afterPie.check.noStat") }, ...statOptions()],
      }),
      !skill?.known &&
        check({
          key: "intellectual",
          label: t("afterPie.check.intellectual"),
          value: next.intellectual,
          onChange: intellectual.onChange,
        }),
    ),
    button({
      key: "roll",
      label: t("afterPie.check.roll"),
      hint: oddsOf(next),
      style: "primary",
      drag: rollDrag(actor, "check", action.value.trim() || t("afterPie.check.roll"), action.value),
      run,
    }),
  );
}
