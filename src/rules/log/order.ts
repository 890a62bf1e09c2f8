import { compareIds, type PlacedEntry } from "./entry.ts";

/**
 * The order of a log's entries: the one that its best-informed author saw, and then whatever that author had not seen.
 * A straggler therefore joins at the end, never in the past. Nothing depends on the order of arrival.
 */

interface Placed {
  entry: PlacedEntry;
}

type Parents = (entry: PlacedEntry) => readonly string[];

const seenBy: Parents = ({ over }) => over ?? [];

/** Among equally informed rivals: a close, then a move made in turn, then any other, and a take-back last. */
function urgency(entry: PlacedEntry): number {
  if (entry.is === "takeBack") return 0;
  if (entry.v === 1 || entry.is !== "move" || entry.after === undefined) return 1;
  return entry.frozen ? 3 : 2;
}

/** The entries that no other has seen, the best informed first. */
function tipsOf<Node extends Placed>(nodes: readonly Node[], parentsOf: Parents): Node[] {
  const seen = new Set(nodes.flatMap(({ entry }) => parentsOf(entry)));
  return nodes
    .filter(({ entry }) => !seen.has(entry.id))
    .sort(({ entry: a }, { entry: b }) => b.seq - a.seq || urgency(b) - urgency(a) || compareIds(a, b));
}

export function inOrder<Node extends Placed>(
  nodes: readonly Node[],
  parentsOf: Parents = seenBy,
): { ordered: Node[]; tips: Node[] } {
  const waiting = new Map(nodes.map((node) => [node.entry.id, node]));
  const tips = tipsOf(nodes, parentsOf);
  const ordered: Node[] = [];
  // A stack and not recursion: a table's log is one chain of thousands.
  const stack = tips.map((node) => ({ node, ready: false })).reverse();
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { node, ready } = top;
    if (ready) ordered.push(node);
    if (ready || !waiting.delete(node.entry.id)) continue;
    const earlier = parentsOf(node.entry).flatMap((id) => waiting.get(id) ?? []);
    stack.push({ node, ready: true }, ...earlier.map((parent) => ({ node: parent, ready: false })).reverse());
  }
  return { ordered, tips };
}

/** A damaged entry cuts the chain. Whatever saw it is joined to the loose ends before it, and so keeps its place. */
export function bridgingGaps(nodes: readonly Placed[]): Parents {
  const readable = new Set(nodes.map(({ entry }) => entry.id));
  const ends = tipsOf(nodes, seenBy);
  return (entry) =>
    seenBy(entry).flatMap((id) =>
      readable.has(id) ? id : ends.flatMap((end) => (end.entry.seq < entry.seq ? end.entry.id : [])),
    );
}
