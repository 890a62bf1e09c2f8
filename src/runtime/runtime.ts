import { deriveId } from "../rules/log/index.ts";
import { Ledgers } from "./ledgers.ts";
import { Chores } from "./chores.ts";
import { DirectEntries } from "./direct-entries.ts";
import { LogEffects } from "./log-effects.ts";
import { LogStore } from "./log-store.ts";
import { Mover } from "./mover.ts";
import type { ActorRecord, LogPage, Ports } from "./ports.ts";
import { Settler } from "./settler.ts";

/** One client's logs and ledgers. */
export class Runtime<Actor extends object> {
  readonly logs = new LogStore();
  readonly ledgers: Ledgers<Actor>;
  readonly mover: Mover;
  readonly chores: Chores;
  readonly settler: Settler<Actor>;
  readonly entries: DirectEntries<Actor>;
  private readonly logEffects = new LogEffects(this.logs);
  private readonly lastNumbers = new Map<string, number>();

  constructor(private readonly ports: Ports<Actor>) {
    this.ledgers = new Ledgers(ports.actors, this.logEffects);
    this.mover = new Mover(ports, this.logs, this.ledgers.stampOf);
    this.chores = new Chores(ports);
    this.settler = new Settler(ports, this.ledgers, this.chores);
    this.entries = new DirectEntries(ports, this.ledgers, this.settler);
  }

  /** Reads the world's pages. Later ones go to `logs.putPage` and `logs.changePages`. */
  start(pages: readonly LogPage[]): void {
    this.logs.load(pages);
    let isLoaded = false;
    this.logs.follow((change) => {
      const touched = this.logEffects.follow(change);
      // A move that raced another finds that one's author settling already.
      const { before, extended } = change;
      const wasEmpty = typeof before === "string" ? before === "missing" : before.position.seq === 1;
      const isMine = (extended || wasEmpty) && this.mover.wrote(change.id, change.added);
      for (const ref of isLoaded ? touched : []) {
        if (isMine) void this.settler.settleNow(ref);
        else this.settler.settleInTurn(ref);
      }
    });
    isLoaded = true;
  }

  /** Whether an actor that is being created or imported needs a new life, to be safe from what the logs hold. */
  hasPast({ ref, life, ledger }: ActorRecord): boolean {
    return life !== "" || Object.keys(ledger).length > 0 || this.logEffects.actors().includes(ref ?? "");
  }

  /** Takes a turn at whatever was left unsettled while this user was away. */
  settleAll(): void {
    const refs = this.ports.actors.all().flatMap((actor) => this.ports.actors.read(actor).ref ?? []);
    for (const ref of new Set([...refs, ...this.logEffects.actors()])) this.settler.settleInTurn(ref);
  }

  /** Call it after any change to an actor or its items: a lagging tab may have written what is out of date. */
  actorChanged(actor: Actor): void {
    this.ledgers.changed(actor);
    const { ref } = this.ledgers.of(actor).record;
    if (ref !== null) this.settler.settleInTurn(ref);
  }

  /**
   * The id of the next log of a kind, for one actor or for all. Two tabs that open one at once open the same log. An id
   * in a ledger is taken even if no log has it: a log of that id would replace the effects stored there.
   */
  nextLogId(kind: string, ref = ""): string {
    const subject = ref && ref + this.ledgers.stampOf(ref);
    const isTaken = (id: string) =>
      this.logs.isStored(id) || this.ports.actors.all().some((actor) => this.ledgers.of(actor).entry(id) !== null);
    let number = this.lastNumbers.get(kind + subject) ?? 0;
    while (isTaken(deriveId(kind, subject, number))) number++;
    this.lastNumbers.set(kind + subject, number);
    return deriveId(kind, subject, number);
  }
}
