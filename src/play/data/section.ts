import { systemOf, trusted } from "../../world/casts.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { update } from "../actors.ts";
import { object, type Fields, type ValuesOf } from "./fields.ts";

export type Changes<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { [Name in keyof Value]?: Changes<Value[Name]> }
    : Value;

export interface Section<Values> {
  register: () => void;
  read: (document: GameActor | GameItem) => Values;
  update: (document: GameActor | GameItem, changes: Changes<Values>) => Promise<boolean>;
}

const sections = new Map<string, Fields>();

export const sectionsOf = (type: string): Fields => sections.get(type) ?? {};

/** Declares a game's own data on one actor or item type, stored at `system.<gameId>`. */
export function defineSection<Shape extends Fields>(
  type: string,
  gameId: string,
  shape: Shape,
): Section<ValuesOf<Shape>> {
  return {
    register() {
      sections.set(type, { ...sectionsOf(type), [gameId]: object(shape) });
    },
    read: (document) => trusted(systemOf(document)[gameId]),
    update: (document, changes) => update(document, { system: { [gameId]: changes } }),
  };
}
