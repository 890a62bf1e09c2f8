import { detailCount } from "../../rules/setting/factions.ts";
import { endsSentence, withoutTitleStops, wordCount } from "../text/likeness.ts";

/** Finds where a record's name ends, if no dash says so. */

type Parted = [name: string, rest: string];

const AFTER_BOLD =
  /^((?:\*\*[^*]{1,100}\*\*|\*[^*]{1,40}[.:]\*(?= ))(?: \([^()]{1,10}\))?)(?:[.:,]? (?![-–—(])|[.:]?$)/;
const AFTER_MARKS = /^(\[\[[^[\]]{2,60}\]\]|«[^»]{2,60}»|“[^”]{2,60}”|"[^"]{2,60}") (?=\p{Ll})/u;
const AFTER_SIGN =
  /^((?:[^-–.,:—*\\(]|(?<! )-){1,40}?)(?:: | (?:[-=]>|→|--|=) |(?<=\p{L}{3})- (?!(?:и|and|or) )| -(?=\p{L}))/u;
/** A name of more than three words ends in a capitalised one, unlike a sentence. */
const AFTER_STOP =
  /^((?:[^\s.,:—*]{2,30} ){0,2}[^\s.,:—*]{3,30}|(?:[^\s.,:—*]{1,30} ){3,4}\p{Lu}[^\s.,:—*]{2,30})\. (?=[*_]{0,2}(?:\p{Lu}|\p{L}+: ))/u;

const AFTER_COMMA = /^((?:[^\s.,:(]+ ){0,3}[^\s.,:(]+), (?!котор|что|где)(?=[\p{Ll}\d])/u;
const BEFORE_ASIDE = /^((?:[^\s.,:(]+ ){0,3}[^\s.,:(]+) (?=\([^()]{11})/;
/** A Russian adjective has the rest of its name still to come. */
const BEFORE_VERB =
  /^(\p{Lu}\S+(?: (?:(?:of|the|de|van|von|фон|де) ){0,2}\p{Lu}\S+){1,4})(?<![оые]й|ого|ых|ая|[оы]е|[,.]) (?!of |and )(?=\p{Ll})/u;

function partedBy(patterns: RegExp[], text: string): Parted | undefined {
  const opening = withoutTitleStops(text.slice(0, 120));
  const [whole, name] = patterns.find((pattern) => pattern.test(opening))?.exec(opening) ?? [];
  if (!whole || !name || detailCount(whole) > 0) return undefined;
  return [text.slice(0, name.length).replace(/[.:](?=\*)|\*/g, ""), text.slice(whole.length)];
}

/** A name that its markup, a sign or a stop sets off. */
export const partedName = (text: string): Parted | undefined =>
  partedBy([AFTER_BOLD, AFTER_MARKS, AFTER_SIGN, AFTER_STOP], text);

/** A name within a sentence: "Ann, 19, a miller", "Ann Reed is a miller", "Then there is **Ann**". Prose may look so too. */
export function nameInSentence(text: string): Parted | undefined {
  if (/^[^.]{1,100}? [-–—] /.test(text)) return undefined;
  const [, bold] = /^[^*]{1,100}\*\*([^*]{2,60})\*\*[^*]*$/.exec(text) ?? [];
  if (bold) return [bold, text];
  const isSentence = wordCount(text) > 6 && endsSentence(text);
  return partedBy([...(isSentence ? [BEFORE_VERB] : []), AFTER_COMMA, BEFORE_ASIDE], text);
}
