import { detailCount } from "../../rules/setting/factions.ts";
import { endsSentence, withoutTitleStops, wordCount } from "../text/likeness.ts";

/** Finds where a record's name ends, if no dash says so. */

type Parted = [name: string, rest: string];

const AFTER_BOLD =
  /^((?:\*\*[^*]{1,100}\*\*|\*[^*]{1,40}[.:]\*(?= ))(?: \([^()]{1,10}\))?)(?:[.:,]? (?:-- |(?![-–—(]))|[.:]?$)/;
const AFTER_MARKS = /^(\[\[[^[\]]{2,60}\]\]|«[^»]{2,60}»|“[^”]{2,60}”|"[^"]{2,60}") (?=\p{Ll})/u;
const AFTER_COLON = /^((?:[^-–.,:—*\\(]|(?<! )-){1,40})::?(?: |(?=\p{L}))/u;
const AFTER_SIGN =
  /^((?:[^-–.,:—*\\(]|(?<! )-){1,40}?)(?: (?:[-=]>|→|--|=) |(?<=\p{L}{3})- (?!(?:и|and|or) )| [-–—](?=\p{L}))/u;
/** A name of more than three words ends in a capitalised one, unlike a sentence. */
const AFTER_STOP =
  /^((?:[^\s.,:—*]{2,30} ){0,2}[^\s.,:—*]{3,30}|(?:[^\s.,:—*]{1,30} ){3,4}\p{Lu}[^\s.,:—*]{2,30})\. (?=[*_]{0,2}(?:\p{Lu}|\p{L}+: ))/u;

/** A clause such as «Те, кто в лесу» is part of its name. */
const AFTER_COMMA = /^((?:[^\s.,:(]+ ){0,3}[^\s.,:(]+), (?!котор|что|где|кто|\p{L}+(?:[шщ]ие|нные) )(?=[\p{Ll}\d])/u;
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

const BEFORE_DASH = /^(?:[^\s.:]+ ){1,7}[-–—] /;

const hasDash = (text: string): boolean => BEFORE_DASH.test(withoutTitleStops(text.slice(0, 120)));

/** "Ann, 19" on a line of its own. */
export const nameBeforeComma = (text: string): Parted | undefined => partedBy([AFTER_COMMA], text);

/** A name within a sentence: "Ann, 19, a miller", "Ann Reed is a miller", "Then there is **Ann**". */
function nameInSentence(text: string): Parted | undefined {
  if (/^[^.]{1,100}? [-–—] /.test(text)) return undefined;
  const [, bold] = /^[^*]{1,100}\*\*([^*]{2,60})\*\*[^*]*$/.exec(text) ?? [];
  if (bold) return [bold, text];
  const isSentence = wordCount(text) > 6 && endsSentence(text);
  return partedBy([...(isSentence ? [BEFORE_VERB] : []), AFTER_COMMA, BEFORE_ASIDE], text);
}

/** From the surest to the least: prose too has stops and commas. */
const PARTINGS = {
  marks: (text: string) => partedBy([AFTER_BOLD, AFTER_MARKS], text),
  colon: (text: string) => partedBy([AFTER_COLON], text),
  sign: (text: string) => partedBy([AFTER_SIGN], text),
  stop: (text: string) => partedBy([AFTER_STOP], text),
  words: nameInSentence,
};

export type Parting = keyof typeof PARTINGS | "dash";

/** What parts a line's name from the rest of it. With a dash, it is as the guide writes it. */
export function partedName(text: string): { by: Parting; name: string; rest: string } | undefined {
  for (const by of ["marks", "colon", "sign", "stop", "words"] as const) {
    if (by === "stop" && hasDash(text)) return { by: "dash", name: text, rest: "" };
    const [name, rest = ""] = PARTINGS[by](text) ?? [];
    if (name) return { by, name, rest };
  }
  return undefined;
}
