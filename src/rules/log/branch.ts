import { inOrder } from "./commuting.ts";
import { compareIds, type PlacedEntry } from "./entry.ts";
import { Refusal, type Procedure } from "./procedure.ts";

/** An entry with a place in the log's tree, and its validated move. A take-back has none. */
export interface Node<Move> {
  entry: PlacedEntry;
  move: Move | null;
}

/** The moves that count, newest first, each with the state that it left. */
export interface Trail<Move, State> {
  node: Node<Move> | null;
  state: State;
  previous: Trail<Move, State> | null;
}

export interface Branch<Move, State> {
  trail: Trail<Move, State>;
  /** The last ordered entry. */
  head: string;
  /** Commuting moves that no ordered entry has put in its place yet. */
  loose: Node<Move>[];
  /** Entries applied so far, counting those taken back. */
  length: number;
  takenBack: string[];
}

type Rules<Move, State> = Pick<Procedure<unknown, Move, State>, "apply" | "isClosed">;

/** Whether `by` may take back the newest move of the trail. */
export function mayTakeBack<Move, State>(rules: Rules<Move, State>, trail: Trail<Move, State>, by: string): boolean {
  const entry = trail.node?.entry;
  return entry?.is === "move" && entry.by === by && !entry.rolled && !rules.isClosed?.(trail.state);
}

/**
 * Walks the tree of entries from `start` and returns the branch that counts. Of rival branches the longest wins, so a
 * straggler cannot undo what others have built on; then one that closes the log; then a move over a take-back; then the
 * lowest id. Nothing depends on the order in which entries arrived.
 */
export function bestBranch<Move, State>(
  rules: Rules<Move, State>,
  children: ReadonlyMap<string, Node<Move>[]>,
  start: Branch<Move, State>,
): Branch<Move, State> {
  type Path = Branch<Move, State>;

  function apply(path: Path, node: Node<Move>): Path | null {
    const { entry, move } = node;
    const { trail } = path;
    const length = path.length + 1;
    if (entry.is === "takeBack") {
      if (!trail.previous || trail.node?.entry.id !== entry.target || !mayTakeBack(rules, trail, entry.by)) return null;
      return { ...path, length, trail: trail.previous, takenBack: [...path.takenBack, entry.target, entry.id] };
    }
    const state = move === null ? null : rules.apply(trail.state, move, { id: entry.id, by: entry.by });
    return state === null || state instanceof Refusal
      ? null
      : { ...path, length, trail: { node, state, previous: trail } };
  }

  const applyAll = (path: Path, nodes: Node<Move>[]) => nodes.reduce((at, node) => apply(at, node) ?? at, path);

  function follow(path: Path, node: Node<Move>): Path | null {
    const saw = node.entry.saw ?? [];
    const seen = saw.flatMap((id) => path.loose.filter(({ entry }) => entry.id === id));
    const loose = path.loose.filter((other) => !seen.includes(other));
    return apply({ ...applyAll(path, seen), loose, head: node.entry.id }, node);
  }

  const isClosed = (path: Path) => Number(rules.isClosed?.(path.trail.state) ?? false);

  function walk(from: Path): Path {
    let path = from;
    for (;;) {
      const nodes = children.get(path.head) ?? [];
      const here = { ...path, loose: inOrder([...path.loose, ...nodes.filter(({ entry }) => !entry.saw)]) };
      const [next, ...rivals] = nodes
        .filter(({ entry }) => entry.saw)
        .sort((a, b) => Number(a.move === null) - Number(b.move === null) || compareIds(a.entry, b.entry))
        .flatMap((node) => follow(here, node) ?? []);
      if (!next) return applyAll(here, here.loose);
      if (rivals.length > 0) {
        return [next, ...rivals]
          .map(walk)
          .reduce((best, end) => ((end.length - best.length || isClosed(end) - isClosed(best)) > 0 ? end : best));
      }
      path = next;
    }
  }

  return walk(start);
}
