/** What the effects add to each counter. */
export function tally(effects) {
  const sums = new Map();
  for (const { kind, counter, by } of effects) if (kind === "add") sums.set(counter, (sums.get(counter) ?? 0) + by);
  return sums;
}
