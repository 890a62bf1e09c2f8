import * as v from "valibot";
import { parseJson } from "../rules/log/entry.ts";
import { t } from "../ui/i18n.ts";
import { flagsOf, type Data } from "../world/casts.ts";
import type { Person } from "../world/records.ts";
import { world } from "../world/world.ts";

export const myId = (): string => world.people.myId();
export const people = (): Person[] => world.people.all();
export const amGM = (): boolean => world.people.get(myId())?.isGM ?? false;
export const isGMOnline = (): boolean => world.people.activeGM() !== null;
/** True for one GM at most, though in each of their tabs. */
export const amActiveGM = (): boolean => world.people.activeGM() === myId();
export const isOnline = (userId: string): boolean => world.people.get(userId)?.online ?? false;

/** The id of the actor that is assigned to this user. */
export const myAssigned = (): string | null => world.people.get(myId())?.character ?? null;

/** `saved` stands in for a user who has been deleted. */
export const userName = (userId: string, saved?: string): string =>
  world.people.get(userId)?.name ?? (saved || t("core.formerPlayer"));

export function userFlags(userId = myId()): Data {
  const person = world.people.get(userId);
  return person ? flagsOf(person) : {};
}

/** A value kept on a user, so that it follows them from one device to another. Every client can read it. */
export interface UserFlag<Value> {
  get: (userId?: string) => Value;
  set: (value: Value) => Promise<boolean>;
}

/** It is stored as JSON text, which a write replaces whole where an object would be merged. */
export function userFlag<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): UserFlag<Value> {
  return {
    get(userId) {
      const stored = v.safeParse(schema, parseJson(userFlags(userId)[name]));
      return stored.success ? stored.output : initial;
    },
    set: (value) => world.people.updateMe({ flags: { [name]: JSON.stringify(value) } }),
  };
}
