import type { Ledgers } from "./ledgers.ts";
import type { Chore, Chores } from "./chores.ts";
import { bundleKey } from "./ledger-entry.ts";
import type { Ports } from "./ports.ts";

const MOST_LOOSE = 96;
const BUNDLE_SIZE = 80;

/** Copies the logs' effects to actors. Anyone who may write an actor can do it, any number of times. */
export class Settler<Actor extends object> {
  constructor(
    private readonly ports: Ports<Actor>,
    private readonly ledgers: Ledgers<Actor>,
    private readonly chores: Chores,
  ) {}

  async settleNow(ref: string): Promise<void> {
    await this.ports.whenShown();
    await this.chores.runNow(this.chore(ref));
  }

  settleInTurn(ref: string): void {
    const actor = this.ports.actors.get(ref);
    const ahead = actor ? this.ports.actors.turnAt(actor) : null;
    if (ahead !== null) this.chores.runInTurn(this.chore(ref), ahead);
  }

  private chore(ref: string): Chore {
    const { actors } = this.ports;
    return {
      key: `settle ${ref}`,
      isDue: () => {
        const actor = actors.get(ref);
        return (
          actor !== undefined && actors.turnAt(actor) !== null && (this.isUnsettled(actor) || this.isCrowded(actor))
        );
      },
      run: async () => {
        await this.ports.whenShown();
        const actor = actors.get(ref);
        if (actor && this.isUnsettled(actor) && !(await this.write(actor))) return;
        if (actor && this.isCrowded(actor)) await this.bundle(actor);
      },
    };
  }

  private isUnsettled(actor: Actor): boolean {
    const { create, remove } = this.ledgers.itemChanges(actor);
    return create.length + remove.length + this.ledgers.of(actor).unsettled.size > 0;
  }

  private isCrowded(actor: Actor): boolean {
    return this.ports.actors.mayBundle(actor) && this.bundleable(actor).length > MOST_LOOSE;
  }

  /** Items first: the ledger entry marks the work as done, so a crash half-way leaves it to be done again. */
  private async write(actor: Actor): Promise<boolean> {
    const { actors } = this.ports;
    const { record, unsettled } = this.ledgers.of(actor);
    const set = Object.fromEntries(unsettled);
    const { create, remove } = this.ledgers.itemChanges(actor);
    if (create.length > 0 && !(await actors.createItems(actor, create))) return false;
    if (remove.length > 0 && !(await actors.deleteItems(actor, remove))) return false;
    // An import replaced the actor while its items were being written.
    if (this.ledgers.of(actor).record.life !== record.life) return false;
    if (Object.keys(set).length > 0 && !(await actors.writeLedger(actor, { set }))) return false;
    this.ports.onSettled(actor);
    return true;
  }

  private bundleable(actor: Actor): string[] {
    const { stored, unsettled, deferred, damaged } = this.ledgers.of(actor);
    return stored.looseKeys().filter((key) => !unsettled.has(key) && !deferred.has(key) && !damaged.has(key));
  }

  private bundle(actor: Actor): Promise<boolean> {
    const { stored } = this.ledgers.of(actor);
    const remove = this.bundleable(actor).slice(0, BUNDLE_SIZE);
    const text = JSON.stringify(Object.fromEntries(remove.map((key) => [key, stored.get(key)])));
    return this.ports.actors.writeLedger(actor, {
      set: { [bundleKey(stored.bundleCount(), this.ports.newId())]: text },
      remove,
    });
  }
}
