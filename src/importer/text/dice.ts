import { isDice, waysOf } from "../../rules/setting/dice.ts";
import type { Entry } from "../../rules/setting/model.ts";

/** Which dice a table is rolled with. */

/** As in "Weather (2к6)" or "dice: d4 + d6". */
export function diceIn(text: string): string | undefined {
  const [written] =
    /(?<![\p{L}\d])\d{0,2}[dдкk]\d{1,3}(?: ?\+ ?\d{0,2}[dдкk]\d{1,3}){0,9}(?:[+-]\d{1,3})?(?![\p{L}\d])/iu.exec(
      text.slice(0, 200),
    ) ?? [];
  return written
    ?.replace(/[дкk]/gi, "d")
    .toLowerCase()
    .replaceAll(" ", "")
    .replace(/^d(?=.*\+.*d)|(?<=\+)d/g, "1d")
    .replace(/^1(?=d[468]{2,3}$)/, "");
}

/** Numbers alone give these away. */
const USUAL = ["d66", "2d6", "3d6"];

/** Undefined for one plain die. Dice that cannot give the table's numbers, as in "2d6: roll twice", are not its dice. */
export function diceOf(entries: readonly Entry[], stated: string | undefined): string | undefined {
  const ends = entries.flatMap(({ range }) => range);
  return (stated ? [stated] : USUAL).find((dice) => {
    if (!isDice(dice) || /^1d\d+$/.test(dice)) return false;
    const ways = waysOf(dice);
    const results = [...ways.keys()];
    const spansAll =
      ends[0] === Math.min(...results) &&
      (dice === "d66" ? ends.some((end) => end > 20) : ends.at(-1) === Math.max(...results));
    return ends.every((end) => ways.has(end)) && (stated !== undefined || spansAll);
  });
}
