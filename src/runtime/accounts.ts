import type { StampOf } from "../rules/log/stamps.ts";
import { Account } from "./account.ts";
import type { Dues } from "./dues.ts";
import type { ItemChanges } from "./item-changes.ts";
import type { ActorStorage } from "./ports.ts";

/** Each actor's account, brought up to date when it is read. */
export class Accounts<Actor extends object> {
  private readonly kept = new WeakMap<Actor, Account>();
  private readonly outdated = new WeakSet<Actor>();

  constructor(
    private readonly actors: ActorStorage<Actor>,
    private readonly dues: Dues,
  ) {}

  of(actor: Actor): Account {
    let account = this.kept.get(actor);
    if (this.outdated.delete(actor) || !account) {
      const record = this.actors.read(actor);
      if (account?.record.life === record.life && account.record.ref === record.ref) account.update(record);
      else account = new Account(this.dues, record);
      this.kept.set(actor, account);
    }
    account.catchUp();
    return account;
  }

  /** Call it whenever the actor's stored data may have changed. */
  changed(actor: Actor): void {
    this.outdated.add(actor);
  }

  itemChanges = (actor: Actor): ItemChanges => this.of(actor).itemChanges(this.actors.itemsOf(actor));

  stampOf: StampOf = (ref, counter) => {
    const actor = this.actors.get(ref);
    const account = actor && this.of(actor);
    return (counter === undefined ? account?.record.life : account?.epochOf(counter)) ?? "";
  };
}
