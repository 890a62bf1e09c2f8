import { compareIds, type PlacedEntry } from "./entry.ts";

/** The order of commuting moves among themselves, which matters when only one of two can be legal. */

interface Placed {
  entry: PlacedEntry;
}

/** The moves that no other has seen, the best informed first. */
export function tipsOf<Node extends Placed>(nodes: readonly Node[]): Node[] {
  const seen = new Set(nodes.flatMap(({ entry }) => entry.over ?? []));
  return nodes
    .filter(({ entry }) => !seen.has(entry.id))
    .sort((a, b) => b.entry.seq - a.entry.seq || compareIds(a.entry, b.entry));
}

/** Each move comes after all that it saw, in the order it saw them; so a straggler joins at the end, not in the past. */
export function inOrder<Node extends Placed>(nodes: readonly Node[]): Node[] {
  const waiting = new Map(nodes.map((node) => [node.entry.id, node]));
  const ordered: Node[] = [];
  // A stack and not recursion: a table's log is one chain of thousands.
  const stack = tipsOf(nodes)
    .map((node) => ({ node, ready: false }))
    .reverse();
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { node, ready } = top;
    if (ready) ordered.push(node);
    if (ready || !waiting.delete(node.entry.id)) continue;
    const earlier = (node.entry.over ?? []).flatMap((id) => waiting.get(id) ?? []);
    stack.push({ node, ready: true }, ...earlier.map((parent) => ({ node: parent, ready: false })).reverse());
  }
  return ordered;
}
