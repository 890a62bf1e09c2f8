import type { Effect } from "./effects.ts";
import { OPENING, rootOf, type Entry, type Node, type OpeningEntry, type PlacedEntry } from "./entry.ts";
import { stamped, stampsIn, type Stamps } from "./stamps.ts";
import type { Referee } from "./referee.ts";

export interface Wording {
  text: string;
  marked: boolean;
  /** When it gave way to the next. */
  until: number | null;
}

/** A move that counts. The first step of every log is its opening, which has no move. */
export interface Step<Move, State> {
  id: string;
  by: string;
  authorName: string;
  at: number | null;
  /** The narration, as last edited. */
  text: string;
  /** Whether the narration may hold marks. What was stored before they existed reads as it was typed. */
  marked: boolean;
  /** What it said before each change, oldest first. The words of a move that it was made in place of are not kept. */
  earlier?: readonly Wording[];
  /** The version of the rules, in a log that never closes. */
  rules?: number;
  move: Move | null;
  before: State;
  after: State;
  entry: Entry;
}

type Mend = Extract<Entry, { is: "mend" }>;

const stepOf = <Move, State>(entry: Entry, move: Move | null, before: State, after: State): Step<Move, State> => ({
  id: entry.id,
  by: entry.by,
  authorName: entry.name ?? "",
  at: entry.at ?? null,
  text: entry.text ?? "",
  marked: entry.v > 1,
  rules: entry.rules,
  move,
  before,
  after,
  entry,
});

/** Takes a log's entries in their order, and keeps which of them count. */
export class History<Move, State> {
  readonly steps: Step<Move, State>[];
  /** Moves and take-backs that were illegal where they came to stand. */
  readonly lost: PlacedEntry[] = [];
  readonly takenBack: PlacedEntry[] = [];
  /** The last entry of those that do not commute. */
  head = OPENING;

  private last: Step<Move, State>;
  private readonly places = new Map<string, number>([[OPENING, 0]]);
  /** Steps that another log has built on. */
  private sealed = 1;
  private stamps: Stamps = {};
  /** Format 1 kept all of a log's effects under one key, those of single moves too. */
  private early: { effects: Effect[]; counts: number[] } = { effects: [], counts: [] };
  /** The move that was taken back, until another is made. */
  private withdrawn: PlacedEntry | null = null;
  private readonly closedBlind = new Set<string>();

  constructor(
    private readonly referee: Referee<Move, State>,
    private readonly opening: OpeningEntry,
  ) {
    this.last = stepOf<Move, State>(opening, null, referee.opened, referee.opened);
    this.steps = [this.last];
  }

  get state(): State {
    return this.last.after;
  }

  /** The one player who may take back the last step. */
  get takeBackBy(): string | null {
    const { entry } = this.last;
    const { referee, state } = this;
    const isFinal = this.steps.length <= this.sealed || referee.isClosed(state) || referee.hasRevealed(state);
    return entry.is === "move" && !entry.rolled && !isFinal ? entry.by : null;
  }

  /** What the log as a whole does to actors. */
  get effects(): Effect[] {
    const { entry } = this.last;
    const frozen = entry.is === "move" && !this.closedBlind.has(entry.id) ? entry.frozen : undefined;
    if (frozen && entry.v === 1) return frozen;
    const own = (frozen ?? this.referee.effects(this.state)).map((effect) => stamped(effect, stampsIn(this.stamps)));
    return own.length > 0 ? [...this.early.effects, ...own] : this.early.effects;
  }

  /** `before` is how many entries stand before this one. */
  add({ entry, move }: Node<Move>, before: number): void {
    if (entry.is === "seal") this.sealed = this.steps.length;
    else if (entry.is === "mend") this.editNarration(entry);
    else if (!(entry.is === "takeBack" ? this.takeBack(entry) : this.play(entry, move))) this.lost.push(entry);
    // It closed the log without seeing a move that now stands before it, which its stored effects may miss.
    else if (entry.v > 1 && entry.seq < before) this.closedBlind.add(entry.id);
  }

  editNarration({ target, by, text = "", v, at }: Mend): void {
    const place = this.places.get(target) ?? -1;
    const step = this.steps[place];
    if (step?.id !== target || ![step.by, step.entry.via].includes(by)) return;
    const replaced = { text: step.text, marked: step.marked, until: at ?? null };
    const earlier = text === step.text ? step.earlier : [...(step.earlier ?? []), replaced];
    this.steps[place] = { ...step, text, marked: v > 1, earlier };
  }

  private play(entry: Extract<Entry, { is: "move" }>, move: Move | null): boolean {
    const isInTurn = entry.v === 1 || entry.after === undefined || entry.after === this.head;
    if (move === null || !isInTurn || (entry.root ?? rootOf(this.opening)) !== rootOf(this.opening)) return false;
    const before = this.state;
    const after = this.referee.apply(before, move, entry);
    if (after === null) return false;

    if (entry.v === 1) {
      this.early.counts.push(this.early.effects.length);
      this.early.effects.push(...this.referee.moveEffects(move, before, entry));
    } else if (entry.after !== undefined) this.head = entry.id;
    if (entry.stamps) this.stamps = { ...this.stamps, ...entry.stamps };
    this.last = stepOf(entry, move, before, after);
    const isInItsPlace = this.withdrawn?.by === entry.by && this.withdrawn.text && entry.text !== this.withdrawn.text;
    if (isInItsPlace) this.last.earlier = [{ text: "", marked: false, until: entry.at ?? null }];
    this.withdrawn = null;
    this.places.set(entry.id, this.steps.push(this.last) - 1);
    return true;
  }

  private takeBack({ id, by, target, v }: Extract<Entry, { is: "takeBack" }>): boolean {
    const { entry } = this.last;
    const previous = this.steps.at(-2);
    if (entry.is !== "move" || entry.id !== target || this.takeBackBy !== by || !previous) return false;

    if (entry.v === 1) {
      // A replay that was handed out may hold the old list.
      if (v > 1) this.early.effects = [...this.early.effects];
      this.early.effects.length = this.early.counts.pop() ?? 0;
    }
    if (entry.after !== undefined) this.head = id;
    this.steps.pop();
    this.takenBack.push(entry);
    this.withdrawn = entry;
    this.last = previous;
    return true;
  }
}
