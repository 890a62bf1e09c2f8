import { setImmediate as afterPromises } from "node:timers/promises";

/** Time for a whole table. It passes only when a test says so. */
export class FakeClock {
  now = Date.UTC(2027, 0, 4, 18);
  private timers = [];

  after(milliseconds, run, owner = null) {
    const timer = { at: this.now + (milliseconds ?? 0), run, owner };
    this.timers.splice(this.timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return timer;
  }

  cancel(isCancelled) {
    this.timers = this.timers.filter((timer) => !isCancelled(timer));
  }

  /** Runs timers, and what they set off, for as long as the next one `isDue`. */
  async runWhile(isDue) {
    await afterPromises();
    for (let count = 0; this.timers.length > 0 && isDue(this.timers[0].at); count++) {
      if (count > 50_000) throw new Error("The table never comes to rest.");
      const { at, run } = this.timers.shift();
      this.now = at;
      run();
      await afterPromises();
    }
  }

  async pass(milliseconds) {
    const end = this.now + milliseconds;
    await this.runWhile((at) => at <= end);
    this.now = end;
  }

  /** As when every computer sleeps: timers that have come due wait for the next run. */
  jump(milliseconds) {
    this.now += milliseconds;
    for (const timer of this.timers) timer.at = Math.max(timer.at, this.now);
  }

  /** What a tab gets in place of the browser's timers and time. */
  globalsFor(owner) {
    const now = () => this.now;
    return {
      setTimeout: (run, milliseconds) => this.after(milliseconds, run, owner),
      clearTimeout: (cancelled) => cancelled && this.cancel((timer) => timer === cancelled),
      performance: { now },
      Date: class extends Date {
        static now = now;
        constructor(...given) {
          super(...(given.length > 0 ? given : [now()]));
        }
      },
    };
  }
}
