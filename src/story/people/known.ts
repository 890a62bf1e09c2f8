import { portraitOf, type Portrait } from "../../play/look/emblem.ts";
import type { NameEntry } from "../../rules/common/table-notes.ts";
import { nameFinder, type FoundName } from "../../rules/common/name-finder.ts";
import { shortened } from "../../rules/common/shortened.ts";
import { descriptionCount, descriptionsOf, tableNotes } from "../table-notes.ts";
import { isPictureAddress, isWebAddress } from "../marks/blocks.ts";
import { plainWords } from "../marks/prose.ts";
import type { Known, Story } from "../model.ts";
import { itemsIn } from "../sequence.ts";

/** The people and places of a whole campaign: those whom the table named, and those whom its game brought on. */

const LINE_LENGTH = 120;

/** A person or a place as their page now has them. */
export interface KnownPage extends Known {
  /** What it said before each change, oldest first. `by` is absent for what it began with. */
  earlier: { name: string; note: string; by?: { id: string; name: string } }[];
}

/** Every reader's browser fetches a portrait unasked, so it may not be on another site. */
export const isWorldPicture = (path: string): boolean => isPictureAddress(path) && !isWebAddress(path);

export function withPagePicture(id: string, portrait: Portrait): Portrait {
  const move = descriptionsOf(id).at(-1)?.move;
  return move?.type === "describe" && isWorldPicture(move.picture) ? { ...portrait, image: move.picture } : portrait;
}

export function asEdited<Entry extends Known>(known: Entry): Entry & KnownPage {
  const changes = descriptionsOf(known.id).flatMap(({ move, text, by, authorName }) =>
    move?.type === "describe" ? { name: move.name, note: text, by: { id: by, name: authorName } } : [],
  );
  const { name, note } = changes.at(-1) ?? known;
  const earlier = [{ name: known.name, note: known.note }, ...changes].slice(0, -1);
  return { ...known, name, note, earlier, portrait: withPagePicture(known.id, known.portrait) };
}

export const knownAs = (entry: NameEntry): KnownPage & NameEntry =>
  asEdited({ ...entry, portrait: portraitOf(undefined, entry.id) });

export const isErased = ({ meeting }: Pick<Known, "meeting">): boolean =>
  meeting !== undefined && tableNotes().erasedMeetings.includes(meeting);

export const firstLineOf = ({ note }: Known): string =>
  shortened(plainWords({ text: note, marked: true }).split("\n")[0] ?? "", LINE_LENGTH);

export interface Register {
  /** Changes whenever the names may have. */
  version: string;
  byId: ReadonlyMap<string, KnownPage>;
  erased: KnownPage[];
  namesIn: (text: string) => FoundName[];
}

const registers = new WeakMap<Story, Register>();

/** Every post that is drawn asks for it, so it is made again only when it has changed. */
export function registerOf(story: Story): Register {
  const [{ names, erasedNames, erasedMeetings }, meetings] = [tableNotes(), story.people?.() ?? []];
  const counts = [names.length, erasedNames.length, descriptionCount(), meetings.length];
  const version = [counts, names.at(-1)?.id, erasedMeetings].join();
  const kept = registers.get(story);
  if (kept?.version === version) return kept;
  const volumes = new Set(itemsIn(story.volumes()).map(({ id }) => id));
  const ours = (entries: readonly NameEntry[]) => entries.filter(({ volume }) => volumes.has(volume)).map(knownAs);
  const lastMet = new Map(itemsIn(meetings).map((known) => [known.id, known]));
  const met = [...lastMet.values()].map(asEdited);
  const pages = [...met.filter((known) => !isErased(known)), ...ours(names)];
  // Older posts use the names of their day. These come first, so that whoever bears one now wins it.
  const formerNames = pages.flatMap(({ id, earlier }) => earlier.map(({ name }) => ({ id, name })));
  const register = {
    version,
    byId: new Map(pages.map((known) => [known.id, known])),
    erased: [...met.filter(isErased), ...ours(erasedNames)],
    namesIn: nameFinder([...formerNames, ...pages]),
  };
  registers.set(story, register);
  return register;
}
