export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isPlain(value) ? value : {});

export const mapValues = (data: Data, change: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value, key)]));

/** Copies plain objects and arrays, and leaves instances of classes as they are. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function equal(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equal(item, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], b[key]));
}

export function getProperty(data: unknown, path: string): unknown {
  const step = (at: unknown, key: string) =>
    at && typeof at === "object" && key in at ? (at as Data)[key] : undefined;
  return path.split(".").reduce(step, data);
}

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function setProperty(data: Data, path: string, value: unknown): void {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return;
  const last = keys.pop() ?? "";
  const holder = keys.reduce((at, key) => (at[key] ??= {}) as Data, data);
  holder[last] = value;
}

/** Turns dots in keys into nesting, at any depth. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

/** Merges objects key by key and replaces arrays whole. `-=key` deletes a key and `==key` replaces it. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || UNSAFE_KEYS.has(key.replace(/^==/, ""))) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else target[key] = isPlain(value) ? applyChanges(asData(target[key]), value) : deepClone(value);
  }
  return target;
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const randomID = (length = 16): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % ID_LETTERS.length]).join("");

export const isId = (value: unknown): value is string => typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);

export const escapeHTML = (text: string): string =>
  String(text).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
