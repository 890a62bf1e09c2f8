const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/** A document id that every client derives alike from the same parts. Stored data depends on it: never change it. */
export function deriveId(...parts: (string | number)[]): string {
  const source = JSON.stringify(parts);
  let id = "";
  // One multiplicative hash for each character of the id, each with a start of its own.
  for (let place = 0; place < ID_LENGTH; place++) {
    let hash = Math.imul(place + 1, 0x9e3779b1);
    for (let index = 0; index < source.length; index++) {
      hash = Math.imul(hash ^ source.charCodeAt(index), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    id += ALPHABET.charAt((hash >>> 0) % ALPHABET.length);
  }
  return id;
}
