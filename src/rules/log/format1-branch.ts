import { compareIds, OPENING, type Node, type PlacedEntry } from "./entry.ts";
import { inOrder } from "./order.ts";

/**
 * Which format-1 entries count. They form a tree, and of rival branches the longest wins; then one that closes the log;
 * then a move over a take-back; then the lowest id. Stored worlds read by this choice, so it never changes.
 */

/** The moves that count, newest first, each with the state that it left. */
interface Trail<Move, State> {
  node: Node<Move> | null;
  state: State;
  previous: Trail<Move, State> | null;
}

/** Every entry applied, newest first, with take-backs and what they took back. */
interface Applied<Move> {
  node: Node<Move>;
  previous: Applied<Move> | null;
}

interface Branch<Move, State> {
  trail: Trail<Move, State>;
  /** The last ordered entry. */
  head: string;
  /** Commuting moves that no ordered entry has put in its place yet. */
  loose: Node<Move>[];
  applied: Applied<Move> | null;
  length: number;
}

interface Referee<Move, State> {
  /** Null for an illegal move. */
  apply: (state: State, move: Move, entry: PlacedEntry) => State | null;
  isClosed: (state: State) => boolean;
}

function childrenOf<Move>(nodes: readonly Node<Move>[]): Map<string | undefined, Node<Move>[]> {
  const children = new Map<string | undefined, Node<Move>[]>();
  for (const node of nodes) {
    const siblings = children.get(node.entry.after);
    if (siblings) siblings.push(node);
    else children.set(node.entry.after, [node]);
  }
  return children;
}

/** The entries of the branch that counts, oldest first, and its last ordered one. */
export function bestBranch<Move, State>(
  referee: Referee<Move, State>,
  nodes: readonly Node<Move>[],
  opened: State,
): { applied: Node<Move>[]; head: string } {
  type Path = Branch<Move, State>;
  const children = childrenOf(nodes);

  function trailAfter(trail: Path["trail"], node: Node<Move>): Path["trail"] | null {
    const { entry, move } = node;
    if (entry.is === "takeBack") {
      const last = trail.node?.entry;
      const isTheirs = last?.is === "move" && last.id === entry.target && last.by === entry.by && !last.rolled;
      return isTheirs && !referee.isClosed(trail.state) ? trail.previous : null;
    }
    const state = move === null ? null : referee.apply(trail.state, move, entry);
    return state === null ? null : { node, state, previous: trail };
  }

  function apply(path: Path, node: Node<Move>): Path | null {
    const trail = trailAfter(path.trail, node);
    return trail && { ...path, trail, length: path.length + 1, applied: { node, previous: path.applied } };
  }

  const applyAll = (path: Path, all: Node<Move>[]) => all.reduce((at, node) => apply(at, node) ?? at, path);

  function follow(path: Path, node: Node<Move>): Path | null {
    const byId = new Map(path.loose.map((other) => [other.entry.id, other]));
    const saw = new Set(node.entry.saw);
    const seen = [...saw].flatMap((id) => byId.get(id) ?? []);
    const loose = path.loose.filter(({ entry }) => !saw.has(entry.id));
    return apply({ ...applyAll(path, seen), loose, head: node.entry.id }, node);
  }

  const isClosed = (path: Path) => Number(referee.isClosed(path.trail.state));

  function walk(from: Path): Path {
    let path = from;
    for (;;) {
      const here = children.get(path.head) ?? [];
      const gathered = { ...path, loose: inOrder([...path.loose, ...here.filter(({ entry }) => !entry.saw)]).ordered };
      const [next, ...rivals] = here
        .filter(({ entry }) => entry.saw)
        .sort((a, b) => Number(a.move === null) - Number(b.move === null) || compareIds(a.entry, b.entry))
        .flatMap((node) => follow(gathered, node) ?? []);
      if (!next) return applyAll(gathered, gathered.loose);
      if (rivals.length > 0) {
        return [next, ...rivals]
          .map(walk)
          .reduce((best, end) => ((end.length - best.length || isClosed(end) - isClosed(best)) > 0 ? end : best));
      }
      path = next;
    }
  }

  const trail = { node: null, state: opened, previous: null };
  const end = walk({ trail, head: OPENING, loose: [], applied: null, length: 0 });
  const applied: Node<Move>[] = [];
  for (let link = end.applied; link; link = link.previous) applied.push(link.node);
  return { applied: applied.reverse(), head: end.head };
}
