import pLimit, { type LimitFunction } from "p-limit";
import type { Ports } from "./ports.ts";

export interface Chore {
  /** Chores with one key are the same work. */
  key: string;
  isDue: () => boolean;
  run: () => Promise<unknown>;
}

const TURN_MS = 2500;

/**
 * Work that several tabs could do and one should. Nothing can be locked, so they take turns: whoever caused the work
 * does it at once, and the others step in only if it is still undone. It must be harmless to repeat.
 */
export class Chores {
  private readonly waiting = new Map<string, () => void>();
  private readonly queues = new Map<string, LimitFunction>();

  constructor(private readonly ports: Pick<Ports<never>, "clock" | "random" | "attempt">) {}

  runNow({ key, isDue, run }: Chore): Promise<void> {
    const queue = this.queues.get(key) ?? pLimit(1);
    this.queues.set(key, queue);
    return queue(() => this.ports.attempt(async () => isDue() && run()));
  }

  /** `ahead` is how many users get their turn before this one. */
  runInTurn(chore: Chore, ahead: number): void {
    // Each call starts the wait anew, or an old timer could fire in the middle of someone else's work.
    this.waiting.get(chore.key)?.();
    if (!chore.isDue()) return;
    // The random part separates two tabs of one user.
    const delay = TURN_MS * (ahead + 0.5 + this.ports.random() / 2);
    this.waiting.set(
      chore.key,
      this.ports.clock.after(delay, () => void this.runNow(chore)),
    );
  }
}
