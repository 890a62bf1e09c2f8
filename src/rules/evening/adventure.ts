import * as v from "valibot";
import { EMBLEMS } from "../common/look.ts";

/** A GM's preparation: an adventure that we ship, or one written in the story window. */

const words = v.optional(v.string(), "");
const fields = v.record(v.string(), v.unknown());
const key = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), []);

/** What an actor is made from. `system` and `items` are as Foundry stores them. */
const sheetSchema = v.object({ system: fields, items: list(fields) });

const figureSchema = v.object({
  key,
  name: v.string(),
  /** One line, which the players see. */
  note: words,
  emblem: v.optional(v.picklist(EMBLEMS)),
  /** For someone who has an id already: an actor that was dropped, or a person from an earlier adventure. */
  figure: v.optional(key),
});

const readyCharacterSchema = v.object({
  ...figureSchema.entries,
  /** Only its player and the GM read it. */
  description: words,
  sheet: sheetSchema,
});

export const personSchema = v.object({
  ...figureSchema.entries,
  /** What only the GM knows. */
  secret: words,
  sheet: v.optional(sheetSchema),
});

/** Something to show the players. `picture` is a path among the world's files, or an address. */
export const handoutSchema = v.object({ key, name: v.string(), text: words, picture: words });

/** A roll that the GM expects to call for. `terms` are the game's own. */
export const preparedCallSchema = v.object({
  key,
  what: v.string(),
  /** What failure costs. The player is told it with the call. */
  price: words,
  /** What success reveals. Only the GM reads it. */
  reveals: words,
  notes: words,
  terms: fields,
});

/** Something of the game's own that is played in one click, such as a conflict with its clock. */
export const setPieceSchema = v.object({ key, name: v.string(), notes: words, data: fields });

export const preparedSceneSchema = v.object({
  key,
  title: v.string(),
  place: words,
  question: words,
  /** Posted as the scene opens. */
  text: words,
  /** What only the GM reads. */
  notes: words,
  /** One of the ways in which the adventure can end. */
  ending: v.optional(v.boolean(), false),
  /** Keys of the adventure's people and handouts that are likely to appear. */
  people: list(key),
  handouts: list(key),
  calls: list(preparedCallSchema),
  pieces: list(setPieceSchema),
});

export const adventureSchema = v.object({
  /** The same in every language. */
  id: key,
  game: v.string(),
  title: v.string(),
  /** The players read it on the title page. */
  premise: words,
  /** What only the GM reads. */
  notes: words,
  cover: v.optional(v.picklist(EMBLEMS)),
  characters: list(readyCharacterSchema),
  people: list(personSchema),
  handouts: list(handoutSchema),
  scenes: list(preparedSceneSchema),
  /** Ways to go on once it has ended. Only the GM reads them. */
  hooks: words,
});

export type Adventure = v.InferOutput<typeof adventureSchema>;
export type ReadyCharacter = v.InferOutput<typeof readyCharacterSchema>;
export type PreparedPerson = v.InferOutput<typeof personSchema>;
export type Handout = v.InferOutput<typeof handoutSchema>;
export type PreparedScene = v.InferOutput<typeof preparedSceneSchema>;
export type PreparedCall = v.InferOutput<typeof preparedCallSchema>;
export type SetPiece = v.InferOutput<typeof setPieceSchema>;

/**
 * Gives a key of their own to a person who has a ready character's, since one key makes one actor. Worlds hold copies
 * of the Mill in which the miller and his daughter are both `miller`.
 */
export function withDistinctFigures(adventure: Adventure): Adventure {
  const taken = new Set(adventure.characters.map((character) => character.key));
  const distinct = (own: string) => (taken.has(own) ? `${own}-person` : own);
  return {
    ...adventure,
    people: adventure.people.map((person) => ({ ...person, key: distinct(person.key) })),
    scenes: adventure.scenes.map((scene) => ({ ...scene, people: scene.people.map(distinct) })),
  };
}

/** Its words, in one text for each thing in it. */
export const textsIn = ({ title, notes, hooks, people, handouts, characters, scenes }: Adventure): string[] =>
  [
    [title, notes],
    [hooks],
    ...people.map(({ name, note, secret }) => [name, note, secret]),
    ...handouts.map(({ name, text }) => [name, text]),
    ...characters.map(({ name, note, description }) => [name, note, description]),
    ...scenes.flatMap((scene) => [
      [scene.title, scene.place, scene.question, scene.text, scene.notes],
      ...scene.calls.map((call) => [call.what, call.price, call.reveals, call.notes]),
      ...scene.pieces.map((piece) => [piece.name, piece.notes]),
    ]),
  ].map((texts) => texts.filter(Boolean).join(" · "));
