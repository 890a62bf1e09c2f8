import { asData, deepClone, equal, escapeHTML, expandObject, getProperty, isPlain, randomID } from "../shared/data.ts";
import { setProperty, type Data } from "../shared/data.ts";
import { h } from "./dom.ts";

function mergeObject(original: Data, other: Data = {}, { inplace = true, ...rest } = {}): Data {
  const [unknown] = Object.keys(rest);
  if (unknown) throw new Error(`The preview's mergeObject has no option "${unknown}".`);
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    target[key] = isPlain(value) ? mergeObject(asData(target[key]), value) : value;
  }
  return target;
}

function debounce<Args extends unknown[]>(callback: (...args: Args) => void, delay: number) {
  let timer: ReturnType<typeof setTimeout>;
  return (...args: Args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export const utils = {
  randomID,
  mergeObject,
  expandObject,
  getProperty,
  hasProperty: (object: Data, path: string) => getProperty(object, path) !== undefined,
  setProperty,
  deepClone,
  objectsEqual: equal,
  escapeHTML,
  debounce,
};

/** Runs tasks one after another, whether or not earlier ones fail. */
export function taskQueue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
