import { seeded } from "../../src/rules/common/random.ts";
import type { ActorStorage, Ports } from "../../src/runtime/ports.ts";
import { Runtime } from "../../src/runtime/runtime.ts";

/** A server and its clients in memory. Each link keeps its order, as a socket does, and may stall for any time. */

export interface StoredActor {
  ref: string;
  life: string;
  epochs: Record<string, string>;
  ledger: Record<string, string>;
  items: { id: string; type: string; name: string; gainedBy?: string }[];
}

class Copy {
  pages = new Map<string, { id: string; log: string; kind: string; epoch: string; entries: Record<string, string> }>();
  actors = new Map<string, StoredActor>();
}

/** Made on the server, and then on each client as it arrives. It gives the page or the actor that it changed. */
type Write = (copy: Copy) => object | undefined;

const microtasks = () => new Promise((resolve) => setImmediate(resolve));

export class World {
  readonly stored = new Copy();
  readonly clients: Client[] = [];
  readonly errors: unknown[] = [];
  readonly random;
  readonly timers = new Set<() => void>();
  now = 0;

  constructor(
    seed: number,
    private readonly register: (runtime: Runtime<StoredActor>) => void,
  ) {
    this.random = seeded(seed);
  }

  newId = () => this.random().toString(36).slice(2, 12);

  join(user: string): Client {
    const client = new Client(this, user);
    this.register(client.runtime);
    client.runtime.start([...client.copy.pages.values()]);
    client.runtime.settleAll();
    this.clients.push(client);
    return client;
  }

  commit(write: Write): void {
    write(this.stored);
    for (const client of this.clients) client.down.push(() => client.receive(write));
  }

  addActor(actor: Partial<StoredActor> & { ref: string }): void {
    this.commit(({ actors }) => {
      const whole = structuredClone({ life: "", epochs: {}, ledger: {}, items: [], ...actor });
      return actors.set(actor.ref, Object.assign(actors.get(actor.ref) ?? {}, whole)).get(actor.ref);
    });
  }

  /** Delivers one message over any link that is not stalled, and gives whether there was one. */
  async step(): Promise<boolean> {
    const queues = this.clients
      .flatMap(({ up, down, isStalled }) => (isStalled ? [] : [up, down]))
      .filter(({ length }) => length > 0);
    queues[Math.floor(this.random() * queues.length)]?.shift()?.();
    this.now += 10;
    await microtasks();
    return queues.length > 0;
  }

  /** Until nothing is on its way and no chore is waiting. */
  async calm(): Promise<void> {
    for (const client of this.clients) client.isStalled = false;
    await microtasks();
    for (let rounds = 0; rounds < 10_000; rounds++) {
      if (await this.step()) continue;
      const [timer] = this.timers;
      if (!timer) return;
      this.timers.delete(timer);
      timer();
      await microtasks();
    }
    throw new Error("The clients never stop writing.");
  }
}

export class Client {
  readonly copy: Copy;
  readonly runtime: Runtime<StoredActor>;
  readonly up: (() => void)[] = [];
  readonly down: (() => void)[] = [];
  isStalled = false;

  constructor(
    private readonly world: World,
    readonly user: string,
  ) {
    this.copy = structuredClone({ pages: world.stored.pages, actors: world.stored.actors });
    this.runtime = new Runtime(this.ports());
  }

  receive(write: Write): void {
    const changed = write(this.copy);
    if (changed && "ledger" in changed) this.runtime.actorChanged(changed as StoredActor);
    else if (changed) this.runtime.logs.putPage(changed as never);
  }

  /** Resolves once the write has come back. */
  send(write: Write): Promise<boolean> {
    return new Promise((resolve) =>
      this.up.push(() => {
        this.world.commit(write);
        this.down.push(() => resolve(true));
      }),
    );
  }

  private change({ ref }: StoredActor, change: (actor: StoredActor) => unknown) {
    return this.send(({ actors }) => (change(actors.get(ref)!), actors.get(ref)));
  }

  private actors(): ActorStorage<StoredActor> {
    return {
      get: (ref) => this.copy.actors.get(ref),
      all: () => [...this.copy.actors.values()],
      read: (actor) => ({ ...actor }),
      itemsOf: ({ items }) => items,
      turnAt: () => Math.max(0, this.world.clients.indexOf(this)),
      mayBundle: () => true,
      createItems: (actor, made) =>
        this.change(
          actor,
          (stored) =>
            (stored.items = [
              ...stored.items,
              ...made.filter(({ id }) => !stored.items.some((item) => item.id === id)),
            ]),
        ),
      deleteItems: (actor, ids) =>
        this.change(actor, (stored) => (stored.items = stored.items.filter(({ id }) => !ids.includes(id)))),
      writeLedger: (actor, { set, remove = [] }) =>
        this.change(actor, (stored) => {
          stored.ledger = { ...stored.ledger, ...set };
          for (const key of remove) delete stored.ledger[key];
        }),
    };
  }

  private ports(): Ports<StoredActor> {
    const { world } = this;
    return {
      user: () => ({ id: this.user, name: this.user }),
      clock: {
        now: () => world.now,
        after: (_delay, run) => (world.timers.add(run), () => void world.timers.delete(run)),
      },
      random: world.random,
      newId: world.newId,
      append: ({ id, kind }, added) =>
        this.send(({ pages }) =>
          pages.set(id, { id, log: id, kind, epoch: "", entries: { ...pages.get(id)?.entries, ...added } }).get(id),
        ),
      actors: this.actors(),
      attempt: (work) =>
        work().then(
          () => {},
          (error) => void world.errors.push(error),
        ),
      whenShown: async () => {},
      onSettled() {},
    };
  }
}
