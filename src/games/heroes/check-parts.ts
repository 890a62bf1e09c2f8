import { checkTotal, outcome, outcomeOdds, OUTCOMES, type Check } from "../../rules/heroes/index.ts";
import { percent, signed } from "../../ui/i18n.ts";
import { dice, part, row, text, verdict, type Content, type Part } from "../../ui/parts.ts";
import { facetLabel, facetWithBonus } from "./hero.ts";
import { t } from "./strings.ts";

const TONES = { success: "good", complication: "mixed", setback: "bad" } as const;
const MARKS = { success: "●", complication: "◐", setback: "○" };

const bonusAndTotal = (check: Check) =>
  `${check.bonus < 0 ? "−" : "+"} ${Math.abs(check.bonus)} = ${checkTotal(check)}`;

export const checkSummary = (check: Check): string =>
  `${check.hero} · ${facetWithBonus(check)}: ${check.dice.join(" + ")} ${bonusAndTotal(check)}. ${t(`heroes.outcome.${outcome(checkTotal(check))}`)}.`;

export function checkResult(check: Check): Content {
  const band = outcome(checkTotal(check));
  const faces = check.dice.map((face) => ({ face }));
  return [
    row({
      label: check.hero,
      note: `${facetLabel(check)}\u00a0${signed(check.bonus)}`,
      aside: dice(6, faces, bonusAndTotal(check)),
    }),
    verdict(t(`heroes.outcome.${band}`), TONES[band]),
    band !== "success" && text(t(`heroes.consequence.${band}`), "muted"),
  ];
}

/** The three bands' chances, in a line short enough to share a chat card's button with the facet. */
export function oddsLine(bonus: number): string {
  const odds = outcomeOdds(bonus);
  return OUTCOMES.map((band) => `${MARKS[band]}\u202f${percent(odds[band]).replace(/\s/, "")}`).join(" ");
}

/** The three bands' chances, each with its name. */
export function oddsTable(bonus: number): Part {
  const odds = outcomeOdds(bonus);
  const bands = OUTCOMES.map((band) => ({
    mark: MARKS[band],
    tone: TONES[band],
    name: t(`heroes.band.${band}`),
    chance: percent(odds[band]),
  }));
  return part("heroes/odds", { bands });
}

export const oddsLegend = (): Content =>
  text(OUTCOMES.map((band) => `${MARKS[band]}\u00a0${t(`heroes.band.${band}`)}`).join("  "), "muted");
