import * as v from "valibot";
import { parseJson } from "../rules/log/entry.ts";
import { flagsOf } from "./casts.ts";
import { update } from "./documents.ts";
import { SYSTEM } from "./system-id.ts";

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
    get(userId = game.user.id) {
      const user = game.users.get(userId);
      const stored = v.safeParse(schema, user && parseJson(flagsOf(user)[name]));
      return stored.success ? stored.output : initial;
    },
    set: (value) => update(game.user, { flags: { [SYSTEM]: { [name]: JSON.stringify(value) } } }),
  };
}
