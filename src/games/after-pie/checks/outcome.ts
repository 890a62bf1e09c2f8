import { criticalFrom, reactionTo, resolveCheck, statBonusOf } from "../../../rules/after-pie/check.ts";
import { dotted } from "../../../story/strings.ts";
import { signed } from "../../../ui/i18n.ts";
import { resultUnder, type Attempt } from "../logs.ts";
import { newsOfGrowth, numeral, t } from "../strings.ts";

/** A check in words. */

export const titleOf = ({ action, check, isReaction }: Attempt): string =>
  action ||
  t(
    isReaction
      ? "afterPie.terms.kind.reaction"
      : `afterPie.check.${check.intellectual ? "intellectualAction" : "physicalAction"}`,
  );

export const verdictKey = ({ id }: Attempt): string => `verdict-${id}`;

/** By its target, or else as the GM has judged it. Null until then. */
export function successOf(attempt: Attempt): boolean | null {
  const { success } = resolveCheck(attempt.check, attempt.die);
  if (success !== null) return success;
  const judged = resultUnder(`result ${verdictKey(attempt)}`);
  return judged?.is === "verdict" ? judged.success : null;
}

export const isForTheGMToJudge = ({ check, isReaction, isOffstage }: Attempt): boolean =>
  check.target === null && !isReaction && !isOffstage;

/** What follows the die, such as "+ 2 = 12". */
export function sumOf({ check, die }: Attempt): string {
  const { total } = resolveCheck(check, die);
  const added = total === die ? "" : `${total < die ? "−" : "+"} ${Math.abs(total - die)} `;
  return `${added}= ${numeral(total)}`;
}

export function outcomeOf(attempt: Attempt): { words: string; isGood: boolean } | null {
  if (attempt.isReaction) {
    const reaction = reactionTo(attempt.check, attempt.die);
    return { words: t(`afterPie.reaction.${reaction}`), isGood: reaction === "friendly" || reaction === "indifferent" };
  }
  const success = successOf(attempt);
  return success === null
    ? null
    : { words: t(success ? "afterPie.check.success" : "afterPie.check.failure"), isGood: success };
}

export const growthOf = ({ growth }: Attempt): string | undefined =>
  typeof growth === "object" ? newsOfGrowth(growth) : growth;

export const workingOf = ({ check }: Attempt): string =>
  dotted(
    check.skillClass === null ? t("afterPie.skill.untrained") : t("afterPie.check.class", { class: check.skillClass }),
    check.stat && `${t(`afterPie.stat.${check.stat.name}`)} ${signed(statBonusOf(check))}`,
    check.modifier !== 0 && t("afterPie.check.modified", { by: signed(check.modifier) }),
    t("afterPie.check.criticalFrom", { face: criticalFrom(check.criticalBonus) }),
  );

export function summaryOf(attempt: Attempt): string {
  const { total, critical } = resolveCheck(attempt.check, attempt.die);
  return dotted(
    `${titleOf(attempt)}: ${numeral(total)}`,
    outcomeOf(attempt)?.words,
    critical && t("afterPie.check.critical"),
    growthOf(attempt),
  );
}
