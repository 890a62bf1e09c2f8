import { portraitOf } from "../../play/look/emblem.ts";
import type { NameEntry } from "../../rules/common/margins.ts";
import { nameFinder, type FoundName } from "../../rules/common/name-finder.ts";
import { descriptionCount, descriptionsOf, margins } from "../margins.ts";
import { isPictureAddress, isWebAddress } from "../marks/blocks.ts";
import type { Known, Story } from "../model.ts";
import { itemsIn } from "../sequence.ts";

/** The people and places of a whole campaign: those whom the table named, and those whom its game brought on. */

/** Every reader's browser fetches a portrait unasked, so it may not be on another site. */
export const isWorldPicture = (path: string): boolean => isPictureAddress(path) && !isWebAddress(path);

/** With the latest changes that anyone has made to its page. */
export function asMended<Entry extends Known>(known: Entry): Entry {
  const { move, text = "" } = descriptionsOf(known.id).at(-1) ?? {};
  if (move?.type !== "describe") return known;
  const portrait = { ...known.portrait, image: isWorldPicture(move.picture) ? move.picture : known.portrait.image };
  return { ...known, name: move.name, note: text, portrait };
}

export const knownAs = (entry: NameEntry): Known & NameEntry =>
  asMended({ ...entry, portrait: portraitOf(undefined, entry.id) });

export interface Register {
  /** Changes whenever the names may have. */
  version: string;
  byId: ReadonlyMap<string, Known>;
  namesIn: (text: string) => FoundName[];
}

const registers = new WeakMap<Story, Register>();

/** Every post that is drawn asks for it, so it is made again only when it has changed. */
export function registerOf(story: Story): Register {
  const [{ names, erasedNames }, people] = [margins(), story.people?.() ?? []];
  const version = [names.length, names.at(-1)?.id, erasedNames.length, descriptionCount(), people.length].join();
  const kept = registers.get(story);
  if (kept?.version === version) return kept;
  const volumes = new Set(itemsIn(story.volumes()).map(({ id }) => id));
  const all = [...itemsIn(people).map(asMended), ...names.filter(({ volume }) => volumes.has(volume)).map(knownAs)];
  const byId = new Map(all.map((known) => [known.id, known]));
  const register = { version, byId, namesIn: nameFinder([...byId.values()]) };
  registers.set(story, register);
  return register;
}
