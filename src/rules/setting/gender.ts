/**
 * How an author makes a line agree with its character:
 * - "Олёна Заноза (ж)", "Palace guard (m)": the line fits one gender, and a name so marked gives it;
 * - "Сам(а) поверил(а)": an ending for a woman;
 * - "{Уличён/Уличена} в краже": both forms, the man's first.
 */

export const GENDERS = ["male", "female"] as const;
export type Gender = (typeof GENDERS)[number];

/** At the end of the name, before any description or detail. */
const MARK = / \((?:(м|муж|m|male)|ж|жен|f|female)\.?\)(?=$|[.,;:]| [-–—])/iu;
const ENDING = /(?<=\p{Script=Cyrillic})\(-?(а|ла|на|ка|ша|ица|ница)\)/gu;
const BOTH_FORMS = /\{([^{}/]*)\/([^{}/]*)\}/g;

export function genderOf(line: string): Gender | null {
  const mark = MARK.exec(line);
  if (!mark) return null;
  return mark[1] ? "male" : "female";
}

/** The line as said of someone of this gender. With none, it has the first of two forms and keeps a bracketed ending. */
export function agree(line: string, gender: Gender | null): string {
  const text = line.replace(MARK, "").replace(BOTH_FORMS, gender === "female" ? "$2" : "$1");
  return gender ? text.replace(ENDING, gender === "female" ? "$1" : "") : text;
}
