import { asData, equal, expandObject, isPlain, type Data } from "../../shared/data.ts";
import { isV14 } from "../session.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(this: void, value: unknown) {
    return new ForcedReplacement(value);
  }
}

const isOperatorKey = (key: string) => key.startsWith("-=") || key.startsWith("==");

function encode(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (isV14 && isOperatorKey(key)) console.error(`The key "${key}" is deprecated in v14: use _del or _replace.`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" needs the value null.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, expandObject(value.value)];
    return [key, isPlain(value) ? encode(value) : value];
  });
  return Object.fromEntries(entries) as Data;
}

/** Changes in the one form that travels to the server: nested, with v14's operators spelt as v13's keys. */
export function toWire(changes: Data, recursive = true): Data {
  const encoded = encode(expandObject(changes));
  if (recursive) return encoded;
  const whole = Object.entries(encoded).map(([key, value]) => [
    isPlain(value) ? key.replace(/^(==)?/, "==") : key,
    value,
  ]);
  return Object.fromEntries(whole) as Data;
}

/** Changes as this generation shows them to hooks. */
export function fromWire(changes: Data): Data {
  if (!isV14) return changes;
  const entries = Object.entries(changes).map(([key, value]) => {
    if (isOperatorKey(key)) return [key.slice(2), key[0] === "-" ? new ForcedDeletion() : new ForcedReplacement(value)];
    return [key, isPlain(value) ? fromWire(value) : value];
  });
  return Object.fromEntries(entries) as Data;
}

/** The asked-for changes with their cleaned values; with `diff`, only those that differ from this client's copy. */
export function narrow(changes: Data, before: Data, after: Data, diff: boolean): Data {
  const kept: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const name = isOperatorKey(key) ? key.slice(2) : key;
    if (value === undefined || (diff && equal(before[name], after[name]))) continue;
    if (key.startsWith("-=")) kept[key] = null;
    else if (key === name && isPlain(value) && isPlain(before[name]) && isPlain(after[name])) {
      kept[key] = narrow(value, asData(before[name]), asData(after[name]), diff);
    } else if (name in after) kept[key] = after[name];
  }
  return kept;
}
