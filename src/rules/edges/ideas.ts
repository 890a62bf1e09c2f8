import { nameKey } from "../common/names.ts";
import { anyOf, type Random } from "../common/random.ts";
import { longerThan, shortened } from "../common/shortened.ts";
import { MAX_NARRATION } from "../log/index.ts";
import { pick, type Choice } from "../setting/index.ts";
import { LINE_LIMIT } from "./creation.ts";

/** Ideas for a scene, made of a setting's hooks and places. */

/** "The lift stops. Place: The lift. Opponent: The Bottom Floor. Question: Who gets out?" What is left out is "". */
export interface Hook {
  text: string;
  place: string;
  opponent: string;
  question: string;
}

const LABELS = { place: "Place|Место", opponent: "Opponent|Противник", question: "Question|Вопрос" };
const BEFORE_LABEL = new RegExp(` (?=(?:${Object.values(LABELS).join("|")}):)`);

export function readHook(entry: string): Hook {
  const [text = "", ...details] = entry.split(BEFORE_LABEL);
  const detail = (label: keyof typeof LABELS) =>
    details
      .find((part) => new RegExp(`^(?:${LABELS[label]}):`).test(part))
      ?.replace(/^[^:]*:|(?<!\.)[.;,]$/g, "")
      .trim() ?? "";
  return { text, place: detail("place"), opponent: detail("opponent"), question: detail("question") };
}

export interface Idea extends Omit<Hook, "opponent"> {
  /** The id of a figure. */
  opponent: string | undefined;
  /** Otherwise any opponent would do. */
  namesOpponent: boolean;
}

export interface IdeaSources {
  hooks: readonly Choice[];
  /** For when the setting's own have run out. */
  spareHooks: readonly Choice[];
  places: readonly Choice[];
  /** Whom the scene could be played against. */
  rivals: readonly { id: string; name: string }[];
  /** The places and framings of earlier scenes. */
  used: readonly string[];
}

/** A place or a question that is too long for its line is told whole after the hook. */
const fitted = ({ text, place, question }: Hook) => ({
  text: shortened([text, ...longerThan(LINE_LIMIT, [place, question])].join("\n\n"), MAX_NARRATION),
  place: shortened(place, LINE_LIMIT),
  question: shortened(question, LINE_LIMIT),
});

/** No hook comes twice while another is left, and none comes without the opponent that it names. */
export function drawIdeas(
  { hooks, spareHooks, places, rivals, used }: IdeaSources,
  count: number,
  random: Random,
): Idea[] {
  const die = (sides: number) => 1 + Math.floor(random() * sides);
  const rivalIn = ({ opponent }: Hook) => rivals.find(({ name }) => nameKey(name) === nameKey(opponent));
  const playable = hooks.filter(({ text }) => !readHook(text).opponent || rivalIn(readHook(text)));
  let seen = nameKey(used.join(" "));
  const isSeen = (text: string) => seen.includes(nameKey(text));
  const isStale = ({ text }: Choice) => isSeen(readHook(text).text);
  return Array.from({ length: count }, () => {
    const pool = playable.every(isStale) ? [...playable, ...spareHooks] : playable;
    const hook = readHook(pick(pool, die, isStale)?.text ?? "");
    const place = hook.place || (pick(places, die, ({ name }) => isSeen(name))?.name ?? "");
    seen += ` ${nameKey(hook.text)} ${nameKey(place)}`;
    return {
      ...fitted({ ...hook, place }),
      namesOpponent: hook.opponent !== "",
      opponent: (rivalIn(hook) ?? anyOf(random, rivals))?.id,
    };
  });
}
