import * as v from "valibot";
import { bestBranch, mayTakeBack, type Node, type Trail } from "./branch.ts";
import { tipsOf } from "./commuting.ts";
import type { Effect } from "./effects.ts";
import { compareIds, OPENING, readEntry, type Entry, type StoredLog } from "./entry.ts";
import type { Procedure } from "./procedure.ts";

/** A move that counts. The first step of every log is its opening, which has no move. */
export interface Step<Move, State> {
  id: string;
  by: string;
  authorName: string;
  at: number | null;
  /** The narration, as last mended. */
  text: string;
  move: Move | null;
  before: State;
  after: State;
}

export interface Replay<Move, State> {
  state: State;
  closed: boolean;
  steps: Step<Move, State>[];
  effects: Effect[];
  /** Stored moves that do not count: they lost a race, or follow one that is lost or damaged. */
  lost: Entry[];
  /** Keys of entries that cannot be read. */
  damaged: string[];
  /** Keys that entries refer to, but which are not here. */
  missing: string[];
  /** The one user who may take back the last step. */
  takeBackBy: string | null;
  /** Where the next entry goes. */
  position: { after: string; saw: string[]; over: string[]; seq: number };
}

/** Why a log has no state at all. */
export type Unreadable = "newer" | "damaged";

/** Moves in, state out. The same entries give the same result in whatever order they were stored. */
export function replay<Opening, Move, State>(
  procedure: Procedure<Opening, Move, State>,
  logId: string,
  stored: StoredLog,
): Replay<Move, State> | Unreadable {
  const keys = Object.keys(stored).sort();
  const damaged: string[] = [];
  const mends: Extract<Entry, { is: "mend" }>[] = [];
  const nodes: Node<Move>[] = [];
  let first: Extract<Entry, { is: "opening" }> | undefined;

  for (const key of keys) {
    const entry = readEntry(key, stored[key]);
    if (entry === "newer") return entry;
    if (entry === "damaged" || (entry.is === "opening") !== (key === OPENING)) damaged.push(key);
    else if (entry.is === "opening") first = entry;
    else if (entry.is === "mend") mends.push(entry);
    else if (entry.is === "takeBack") nodes.push({ entry, move: null });
    else {
      const move = v.safeParse(procedure.move, entry.move);
      if (move.success) nodes.push({ entry, move: move.output });
      else damaged.push(key);
    }
  }

  const opening = v.safeParse(procedure.opening, first?.opening);
  if (!first || !opening.success) return "damaged";

  const children = new Map<string, Node<Move>[]>();
  const missing = new Set<string>();
  for (const node of nodes) {
    const { after, saw = [], over = [] } = node.entry;
    for (const key of [after, ...saw, ...over]) if (!Object.hasOwn(stored, key)) missing.add(key);
    const siblings = children.get(after);
    if (siblings) siblings.push(node);
    else children.set(after, [node]);
  }

  const root = { node: null, state: procedure.open(opening.output, { id: logId, by: first.by }), previous: null };
  const end = bestBranch(procedure, children, { trail: root, head: OPENING, loose: [], length: 0, takenBack: [] });
  const { state, node } = end.trail;
  const steps = stepsOf(end.trail, first, mends);
  const accounted = new Set([...steps.map(({ id }) => id), ...end.takenBack]);
  const frozen = node?.entry.is === "move" ? node.entry.frozen : undefined;

  return {
    state,
    closed: procedure.isClosed?.(state) ?? false,
    steps,
    effects: frozen ?? procedure.effects?.(state) ?? [],
    lost: nodes.map(({ entry }) => entry).filter(({ id }) => !accounted.has(id)),
    damaged,
    missing: [...missing],
    takeBackBy: node && mayTakeBack(procedure, end.trail, node.entry.by) ? node.entry.by : null,
    position: { after: end.head, saw: idsOf(end.loose), over: idsOf(tipsOf(end.loose)), seq: keys.length },
  };
}

const idsOf = (nodes: Node<unknown>[]) => nodes.map(({ entry }) => entry.id);

function stepsOf<Move, State>(
  end: Trail<Move, State>,
  first: Entry,
  mends: Extract<Entry, { is: "mend" }>[],
): Step<Move, State>[] {
  const oldestFirst = mends.toSorted((a, b) => a.seq - b.seq || compareIds(a, b));
  const mended = new Map(oldestFirst.map((mend) => [`${mend.target} ${mend.by}`, mend.text ?? ""]));
  const steps: Step<Move, State>[] = [];
  for (let trail: Trail<Move, State> | null = end; trail; trail = trail.previous) {
    const { id, by, name = "", at = null, text = "" } = trail.node?.entry ?? first;
    steps.push({
      id,
      by,
      authorName: name,
      at,
      text: mended.get(`${id} ${by}`) ?? text,
      move: trail.node?.move ?? null,
      before: (trail.previous ?? trail).state,
      after: trail.state,
    });
  }
  return steps.reverse();
}
