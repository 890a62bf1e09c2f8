/** Stored data as Foundry treats it: objects merge, arrays are replaced, and only differences are sent. */

export const REMOVED = "(removed)";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export const copy = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

/** Gives a new object, and shares whatever did not change. */
export function merged(old, changes) {
  const result = { ...old };
  for (const [key, value] of Object.entries(changes ?? {})) {
    if (value === REMOVED) delete result[key];
    else result[key] = isObject(value) ? merged(isObject(result[key]) ? result[key] : {}, value) : value;
  }
  return result;
}

/** Undefined if nothing differs. */
export function difference(old, changes) {
  if (!isObject(changes) || !isObject(old))
    return JSON.stringify(old) === JSON.stringify(changes) ? undefined : changes;
  const entries = Object.entries(changes).map(([key, value]) => [key, difference(old[key], value)]);
  const changed = entries.filter(([, value]) => value !== undefined);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** The value as a model with this field would hold it. */
export function cleaned(spec, value) {
  const each = (entries, specOf) =>
    Object.fromEntries(Object.keys(entries).map((key) => [key, cleaned(specOf(key), value?.[key])]));
  switch (spec.kind) {
    case "object":
      return each(spec.shape, (key) => spec.shape[key]);
    case "keyed":
      return each(value ?? {}, () => spec.element);
    case "list":
      return (value ?? spec.initial).map((element) => cleaned(spec.element, element));
    case "integer":
      return Math.max(spec.min ?? -Infinity, Math.min(spec.max ?? Infinity, value ?? spec.initial));
    case "oneOf":
      return value ?? spec.choices[0];
    default:
      return value ?? spec.initial ?? "";
  }
}
