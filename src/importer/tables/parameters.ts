import { splitAtDash } from "../../rules/setting/contents.ts";
import { PARAMETER_COUNT } from "../../rules/setting/model.ts";
import { plainText } from "../text/inline.ts";
import { startsLower, wordCount } from "../text/likeness.ts";
import { commaList, labelledRun, partsOfRun } from "../text/word-runs.ts";

/** A setting's four parameters, however they are written. */

/** Their count shows what parts them, be it only spaces. */
export function fourIn(text: string): string[] | undefined {
  if (text.length > 1000) return undefined;
  const parts = partsOfRun(plainText(text.replaceAll("` `", ", ")).replace(/\.$/, ""));
  const areNames = parts.every((part) => /^[^,:]+$/.test(part)) && !parts.some(startsLower);
  return [commaList(text, "parameters"), areNames ? parts : undefined].find(
    (words) => words?.length === PARAMETER_COUNT,
  );
}

/** As written: there may be more or fewer than four. */
export function parametersIn(texts: string[]): string[] {
  const [only] = texts;
  if (texts.length !== 1 || !only) return texts;
  return (
    parametersInSentence(only) ??
    labelledRun(only, "parameters")?.words ??
    fourIn(only) ??
    commaList(only, "parameters") ??
    texts
  );
}

const SENTENCE =
  /(?:parameters|attributes|\bstats|параметр|характеристик)[^.:–—]{0,30}?(?: are:?|:| [-–—](?: это)?) ([^.:]{1,200})/iu;

/** "The four parameters are Mud, Reed, Fog and Eel." */
export function parametersInSentence(source: string): string[] | undefined {
  const [, list] = SENTENCE.exec(source) ?? [];
  const words = list ? fourIn(plainText(list)) : undefined;
  return words?.every((word) => wordCount(word) < 3 && !/\d/.test(word)) ? words : undefined;
}

/** "Salt — endurance", "Salt: endurance" and "Salt (endurance)" all give a name and its meaning. */
export function parameterOf(text: string, isSaved = false): { name: string; meaning: string } {
  const dashed = text.replace(/^([^:(–—]*\p{L})(?:: (.+)| \((.+)\))$/u, "$1 — $2$3");
  const { name, description } = splitAtDash(
    isSaved ? dashed : dashed.replace(/^([\p{L} ]{3,30})(?:\.| =|(?<=\p{L})-) /u, "$1 — "),
  );
  return { name, meaning: description };
}
