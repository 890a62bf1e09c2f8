import { people } from "../play/people.ts";
import { nameAtStart, type Named } from "../rules/common/chat-command.ts";
import { nameKey } from "../rules/common/names.ts";
import { world } from "../world/world.ts";

/** Everyone at the table, by their own name and their character's. "GM" is every GM, as in Foundry's chat. */
export function namedPeople(): Named[] {
  const all = people();
  const isFree = (name: string) => all.every((person) => nameKey(person.name) !== nameKey(name));
  return all.map(({ id, name, isGM, character }) => {
    const actor = character ? world.actors.byRef(character) : undefined;
    const others = [...(actor?.visible ? [actor.name] : []), ...(isGM ? ["GM"] : [])];
    return { id, names: [name, ...others.filter(isFree)] };
  });
}

export interface Mention {
  start: number;
  end: number;
  ids: string[];
}

const AT_NAME = /(?<![\p{L}\p{N}])@(?=[\p{L}\p{N}])/gu;
const MOST_MENTIONS = 20;

/** Each `@name` that is somebody's. */
export function mentionsIn(text: string): Mention[] {
  const signs = text.includes("@") ? [...text.matchAll(AT_NAME)].slice(0, MOST_MENTIONS) : [];
  const named = signs.length > 0 ? namedPeople() : [];
  const mentions: Mention[] = [];
  for (const { index: start } of signs) {
    const { ids, length } = nameAtStart(text.slice(start + 1), named);
    if (length > 0 && start >= (mentions.at(-1)?.end ?? 0)) mentions.push({ start, end: start + 1 + length, ids });
  }
  return mentions;
}
