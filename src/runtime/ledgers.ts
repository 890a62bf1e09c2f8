import type { StampOf } from "../rules/log/stamps.ts";
import { ActorLedger } from "./actor-ledger.ts";
import type { LogEffects } from "./log-effects.ts";
import type { ItemChanges } from "./item-changes.ts";
import type { ActorStorage } from "./ports.ts";

/** Each actor's ledger, brought up to date when it is read. */
export class Ledgers<Actor extends object> {
  private readonly kept = new WeakMap<Actor, ActorLedger>();
  private readonly outdated = new WeakSet<Actor>();

  constructor(
    private readonly actors: ActorStorage<Actor>,
    private readonly logEffects: LogEffects,
  ) {}

  of(actor: Actor): ActorLedger {
    let ledger = this.kept.get(actor);
    if (this.outdated.delete(actor) || !ledger) {
      const record = this.actors.read(actor);
      if (ledger?.record.life === record.life && ledger.record.ref === record.ref) ledger.update(record);
      else ledger = new ActorLedger(this.logEffects, record);
      this.kept.set(actor, ledger);
    }
    ledger.catchUp();
    return ledger;
  }

  /** Call it whenever the actor's stored data may have changed. */
  changed(actor: Actor): void {
    this.outdated.add(actor);
  }

  itemChanges = (actor: Actor): ItemChanges => this.of(actor).itemChanges(this.actors.itemsOf(actor));

  stampOf: StampOf = (ref, counter) => {
    const actor = this.actors.get(ref);
    const ledger = actor && this.of(actor);
    return (counter === undefined ? ledger?.record.life : ledger?.epochOf(counter)) ?? "";
  };
}
