/** A text within a limit. One that had to be cut says so with an ellipsis, and ends with a whole word if it can. */
export function shortened(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const space = text.lastIndexOf(" ", limit - 1);
  const kept = text.slice(0, space > limit / 2 ? space : limit - 1);
  return `${kept.replace(/[\uD800-\uDBFF]$/, "").trimEnd()}…`;
}

/** Those of the texts that `shortened` would cut, to be kept whole in a place with more room. */
export const longerThan = (limit: number, texts: readonly string[]): string[] =>
  texts.filter(({ length }) => length > limit);
