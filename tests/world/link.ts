import { copy } from "./data.ts";

/** One tab's connection. Messages keep their order each way. */
export class Link {
  isLost = false;
  /** How many more writes the server takes before the link drops, unanswered. */
  writesLeft = Infinity;
  lastSentAt = -Infinity;
  onNews = (_news) => {};
  private held = null;
  private readonly lastAt = { up: 0, down: 0 };
  private readonly waiting = new Set();

  constructor(
    private readonly table,
    readonly userId,
  ) {}

  /** Resolves to whether it is known to be stored, and rejects if the server refuses it. */
  send(write) {
    if (this.isLost) return Promise.resolve(false);
    const sent = copy(write);
    this.lastSentAt = this.table.clock.now;
    return new Promise((resolve, reject) => {
      this.waiting.add(resolve);
      this.travel("up", () => {
        if (this.writesLeft <= 0) return this.drop();
        if (--this.writesLeft === 0) this.drop();
        const refusal = this.table.server.write(sent, this.userId);
        this.travel("down", () => {
          this.waiting.delete(resolve);
          if (refusal) reject(new Error(refusal));
          else resolve(true);
        });
      });
    });
  }

  deliver(news) {
    this.travel("down", () => this.onNews(copy(news)));
  }

  /** Holds messages both ways, with no disconnect, until the function that it gives is called. */
  stall() {
    const held = (this.held ??= []);
    return () => {
      this.held = null;
      for (const [way, arrive] of held.splice(0)) this.travel(way, arrive);
    };
  }

  drop() {
    this.isLost = true;
    this.table.server.disconnect(this);
    for (const resolve of this.waiting) resolve(false);
  }

  private travel(way, arrive) {
    if (this.held) return void this.held.push([way, arrive]);
    const { clock } = this.table;
    this.lastAt[way] = Math.max(this.lastAt[way], clock.now + this.table.delay());
    clock.after(this.lastAt[way] - clock.now, () => this.isLost || arrive());
  }
}
