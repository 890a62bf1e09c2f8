import { refOf } from "../../../play/actors.ts";
import type { SheetContext } from "../../../play/game.ts";
import { criticalFrom } from "../../../rules/after-pie/check.ts";
import { criticalBonus, stabilityOf } from "../../../rules/after-pie/derived.ts";
import { STATS, type Stats } from "../../../rules/after-pie/stats.ts";
import { numberDraft } from "../../../ui/drafts.ts";
import { numberInput } from "../../../ui/fields.ts";
import { signed } from "../../../ui/i18n.ts";
import { button, details, section, text, tiles, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { reserveOf, staminaModifiers, staminaWorking, type Character } from "../character.ts";
import { options } from "../data.ts";
import { figures, line, meter, type Figure } from "../parts.ts";
import { restore, spend } from "../stamina.ts";
import { t } from "../strings.ts";
import { numeral } from "../strings.ts";

export function statPairs(stats: Stats): Content {
  const all = STATS.map((stat) => ({ label: t(`afterPie.stat.${stat}`), value: stats[stat] }));
  return figures(all.slice(0, 2), all.slice(2, 4), all.slice(4));
}

function stabilityLines(character: Character): Figure[] {
  const rules = options.get();
  const working = stabilityOf(character, rules);
  const share = (stat: "agility" | "coordination") => ({
    label: `${t(`afterPie.stat.${stat}`)}, ${signed(working[`${stat}Percent`])}%`,
    value: signed(working[`${stat}Share`]),
  });
  const units = numeral(working.units);
  return [
    { label: t("afterPie.working.units", { kg: character.weight }), value: rules.sharesOnly ? `(${units})` : units },
    share("agility"),
    share("coordination"),
    { label: t("afterPie.stability.title"), value: numeral(working.total), total: true },
  ];
}

function staminaLines(actor: GameActor): Figure[] {
  const { base, fromStrength, fromEndurance, percent, scaled, modifier, total } = staminaWorking(actor);
  const terms = { strength: signed(fromStrength), endurance: signed(fromEndurance), percent };
  const isRaised = total > base + scaled + modifier;
  return [
    { label: t("afterPie.stat.baseStamina"), value: base },
    { label: t("afterPie.working.scaled", terms), value: signed(scaled) },
    ...staminaModifiers(actor).map(({ name, by }) => ({ label: name, value: signed(by) })),
    { label: t(isRaised ? "afterPie.working.least" : "afterPie.stamina.title"), value: total, total: true },
  ];
}

function percentNote(actor: GameActor): Content {
  const { percent, agilityPercent: agility, coordinationPercent: coordination } = staminaWorking(actor);
  const isScaled = percent === agility + coordination;
  return text(
    isScaled ? t("afterPie.working.percent", { percent, agility, coordination }) : t("afterPie.working.unscaled"),
    "muted",
  );
}

function staminaControls(actor: GameActor): Content {
  const cost = numberDraft(`afterPie.cost.${refOf(actor)}`, 1);
  return line(
    numberInput({ key: "cost", label: t("afterPie.stamina.cost"), hideLabel: true, ...cost, min: 1, max: 999 }),
    button({ key: "spend", label: t("afterPie.stamina.spend"), run: () => spend(actor, cost.value) }),
    reserveOf(actor).spent > 0 &&
      button({ key: "restore", label: t("afterPie.stamina.restore"), run: () => restore(actor) }),
  );
}

/** The stats, and the three numbers derived from them. */
export function body({ actor, editable }: SheetContext, character: Character): Content {
  const reserve = reserveOf(actor);
  const bonus = criticalBonus(character.intellect);
  return section(
    statPairs(character),
    tiles([
      {
        label: t("afterPie.stability.title"),
        value: numeral(stabilityOf(character, options.get()).total),
        note: t("afterPie.stability.note"),
      },
      {
        label: t("afterPie.stamina.title"),
        value: reserve.value,
        note: t("afterPie.stamina.of", { max: reserve.max }),
        below: meter(reserve),
      },
      {
        label: t("afterPie.check.bonus"),
        value: signed(bonus),
        note: t("afterPie.check.criticalFrom", { face: criticalFrom(bonus) }),
      },
    ]),
    editable && staminaControls(actor),
    details(
      "working",
      t("afterPie.working.title"),
      figures(stabilityLines(character), staminaLines(actor)),
      percentNote(actor),
    ),
  );
}
