import { deriveId } from "../rules/log/index.ts";
import { Accounts } from "./accounts.ts";
import { Chores } from "./chores.ts";
import { DirectEntries } from "./direct-entries.ts";
import { Dues } from "./dues.ts";
import { LogStore } from "./log-store.ts";
import { Mover } from "./mover.ts";
import type { ActorRecord, Page, Ports } from "./ports.ts";
import { Settler } from "./settler.ts";

/** One client's logs and ledgers. */
export class Runtime<Actor extends object> {
  readonly logs = new LogStore();
  readonly accounts: Accounts<Actor>;
  readonly mover: Mover;
  readonly chores: Chores;
  readonly settler: Settler<Actor>;
  readonly entries: DirectEntries<Actor>;
  private readonly dues = new Dues(this.logs);
  private readonly lastNumbers = new Map<string, number>();

  constructor(private readonly ports: Ports<Actor>) {
    this.accounts = new Accounts(ports.actors, this.dues);
    this.mover = new Mover(ports, this.logs, this.accounts.stampOf);
    this.chores = new Chores(ports);
    this.settler = new Settler(ports, this.accounts, this.chores);
    this.entries = new DirectEntries(ports, this.accounts, this.settler);
  }

  /** Reads the world's pages. Later ones go to `logs.putPage` and `logs.changePages`. */
  start(pages: readonly Page[]): void {
    this.logs.load(pages);
    let isLoaded = false;
    this.logs.follow((change) => {
      const touched = this.dues.follow(change);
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
    return life !== "" || Object.keys(ledger).length > 0 || this.dues.actors().includes(ref ?? "");
  }

  /** Takes a turn at whatever was left unsettled while this user was away. */
  settleAll(): void {
    const refs = this.ports.actors.all().flatMap((actor) => this.ports.actors.read(actor).ref ?? []);
    for (const ref of new Set([...refs, ...this.dues.actors()])) this.settler.settleInTurn(ref);
  }

  /** Call it after any change to an actor or its items: a lagging tab may have written what is out of date. */
  actorChanged(actor: Actor): void {
    this.accounts.changed(actor);
    const { ref } = this.accounts.of(actor).record;
    if (ref !== null) this.settler.settleInTurn(ref);
  }

  /**
   * The id of the next log of a kind, for one actor or for all. Two tabs that open one at once open the same log. An id
   * in a ledger is taken even if no log has it: a log of that id would replace the effects stored there.
   */
  nextLogId(kind: string, ref = ""): string {
    const subject = ref && ref + this.accounts.stampOf(ref);
    const isTaken = (id: string) =>
      this.logs.isStored(id) || this.ports.actors.all().some((actor) => this.accounts.of(actor).entry(id) !== null);
    let number = this.lastNumbers.get(kind + subject) ?? 0;
    while (isTaken(deriveId(kind, subject, number))) number++;
    this.lastNumbers.set(kind + subject, number);
    return deriveId(kind, subject, number);
  }
}
