import * as v from "valibot";
import type { Effect } from "./effects.ts";
import { compareIds, OPENING, readEntry, rootOf } from "./entry.ts";
import type { Node, OpeningEntry, PlacedEntry, StoredLog } from "./entry.ts";
import { bestBranch } from "./format1-branch.ts";
import { History, type Step } from "./history.ts";
import { bridgingGaps, inOrder } from "./order.ts";
import type { Procedure } from "./procedure.ts";
import { Referee } from "./referee.ts";

export interface Replay<Move, State> {
  state: State;
  closed: boolean;
  steps: Step<Move, State>[];
  /** What the log as a whole does to actors. What a single move does is in its step's entry. */
  effects: Effect[];
  /** Stored moves that do not count: they lost a race, or follow one that is lost or damaged. */
  lost: PlacedEntry[];
  takenBack: PlacedEntry[];
  /** Keys of entries that cannot be read. */
  damaged: string[];
  /** Keys that entries refer to, but which are not here. */
  missing: string[];
  /** The one player who may take back the last step. */
  takeBackBy: string | null;
  /** Whether no move still on its way can change which of these steps count. */
  secure: boolean;
  /** The version of the rules that the next move is played under. */
  rules: number;
  /** Where the next entry goes. */
  position: { after: string; over: string[]; seq: number; root?: string; gaps?: number };
}

/** Why a log has no state at all. */
export type Unreadable = "newer" | "damaged";

/**
 * A log's replay, kept up as entries arrive. An entry that follows the newest is the only one applied; any other has the
 * whole log applied again. Each `read` copies the list of steps.
 */
export class LogReader<Opening, Move, State> {
  private readonly keys = new Set<string>();
  private readonly nodes: Node<Move>[] = [];
  private readonly damaged: string[] = [];
  private readonly missing = new Set<string>();
  private isNewer = false;
  private begun: { opening: OpeningEntry; referee: Referee<Move, State> } | null = null;
  private history: History<Move, State> | null = null;
  private tips: PlacedEntry[] = [];

  /** `otherGaps` counts reasons to doubt the log that its entries do not show. */
  constructor(
    private readonly procedure: Procedure<Opening, Move, State>,
    private readonly logId: string,
    private readonly otherGaps = 0,
  ) {}

  /** Takes entries that it has not had before, and gives whether they only extended what it had. */
  add(stored: StoredLog): boolean {
    const gaps = this.damaged.length + this.missing.size;
    const [first, ...others] = Object.keys(stored)
      .sort()
      .map((key) => this.take(key, stored[key]));
    const over = first?.entry.over ?? [];
    const followsTips = over.length === this.tips.length && this.tips.every(({ id }, place) => id === over[place]);
    const isNext = first && first.entry.v > 1 && others.length === 0 && followsTips;
    if (!this.history || !isNext || gaps !== this.damaged.length + this.missing.size) {
      this.history = null;
      return false;
    }
    this.history.add(first, this.keys.size - 1);
    this.tips = [first.entry];
    return true;
  }

  read(): Replay<Move, State> | Unreadable {
    if (this.isNewer) return "newer";
    if (!this.begun) return "damaged";
    const { opening, referee } = this.begun;
    const history = (this.history ??= this.retell(opening, referee));
    const { state, head: after, effects, takeBackBy } = history;
    const closed = referee.isClosed(state);
    const over = this.tips.map(({ id }) => id);
    const gaps = this.damaged.length + this.missing.size + this.otherGaps;
    const root = this.keys.size === 1 && opening.at !== undefined && rootOf(opening);
    return {
      state,
      closed,
      steps: history.steps.slice(),
      effects,
      lost: history.lost.slice(),
      takenBack: history.takenBack.slice(),
      damaged: this.damaged.toSorted(),
      missing: [...this.missing].sort(),
      takeBackBy,
      // Two seals that did not see each other may each have taken another side of a race.
      secure: over.length > 0 ? over.length === 1 && this.tips[0]?.is === "seal" : takeBackBy === null,
      rules: this.procedure.isClosed ? (opening.rules ?? 1) : (this.procedure.versions?.latest ?? 1),
      position: { after, over, seq: this.keys.size, ...(root && { root }), ...(gaps > 0 && { gaps }) },
    };
  }

  private take(key: string, stored: unknown): Node<Move> | null {
    this.keys.add(key);
    this.missing.delete(key);
    const entry = readEntry(key, stored);
    if (entry === "newer" || (entry !== "damaged" && (entry.rules ?? 1) > (this.procedure.versions?.latest ?? 1))) {
      this.isNewer = true;
    } else if (entry === "damaged" || (entry.is === "opening") !== (key === OPENING)) this.damaged.push(key);
    else if (entry.is === "opening") this.begin(entry);
    else return this.place(entry);
    return null;
  }

  private begin(opening: OpeningEntry): void {
    const { procedure, logId: id } = this;
    const parsed = v.safeParse(procedure.opening, opening.opening);
    if (!parsed.success) return;
    const referee = new Referee(procedure, opening, (origin) => procedure.open(parsed.output, { id, ...origin }));
    this.begun = { opening, referee };
  }

  private place(entry: PlacedEntry): Node<Move> | null {
    const parsed = entry.is === "move" ? v.safeParse(this.procedure.move, entry.move) : null;
    if (parsed?.success === false) {
      this.damaged.push(entry.id);
      return null;
    }
    const { after = OPENING, saw = [], over = [] } = entry;
    for (const key of [after, ...saw, ...over]) if (!this.keys.has(key)) this.missing.add(key);
    const node = { entry, move: parsed ? parsed.output : null };
    this.nodes.push(node);
    return node;
  }

  /** Format-1 entries all stand before the rest. */
  private retell(opening: OpeningEntry, referee: Referee<Move, State>): History<Move, State> {
    const history = new History(referee, opening);
    const early = this.nodes.filter(({ entry }) => entry.v === 1).sort((a, b) => compareIds(a.entry, b.entry));
    const moves = early.filter(({ entry }) => entry.is !== "mend");
    const { applied, head } = bestBranch(referee, moves, referee.opened);
    for (const node of applied) history.add(node, 0);
    history.head = head;
    const counted = new Set(applied);
    for (const node of moves) if (!counted.has(node)) history.lost.push(node.entry);
    const edits = early.filter(({ entry }) => entry.is === "mend").sort((a, b) => a.entry.seq - b.entry.seq);
    for (const node of edits) history.add(node, 0);

    const later = this.nodes.filter(({ entry }) => entry.v > 1);
    const { ordered, tips } = inOrder(later, bridgingGaps(later));
    const earlier = this.keys.size - later.length - this.damaged.length;
    for (const [place, node] of ordered.entries()) history.add(node, earlier + place);
    this.tips = tips.map(({ entry }) => entry);
    return history;
  }
}

/** Moves in, state out. The same entries give the same result in whatever order they were stored. */
export function replay<Opening, Move, State>(
  procedure: Procedure<Opening, Move, State>,
  logId: string,
  stored: StoredLog,
): Replay<Move, State> | Unreadable {
  const reader = new LogReader(procedure, logId);
  reader.add(stored);
  return reader.read();
}
