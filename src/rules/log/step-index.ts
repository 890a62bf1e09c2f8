import type { Step } from "./history.ts";

/** Finds a log's steps by a key, at a cost that does not grow with the log. */
export class StepIndex<Move, State> {
  private readonly placesByKey = new Map<string, number[]>();
  private steps: readonly Step<Move, State>[] = [];

  constructor(private readonly keysOf: (step: Step<Move, State>) => readonly string[]) {}

  /** Reads only the steps that are new since the last call, unless the log was replayed afresh. */
  of(steps: readonly Step<Move, State>[]): this {
    const known = this.steps.length;
    const isContinued = steps[known - 1] === this.steps.at(-1);
    if (!isContinued) this.placesByKey.clear();
    for (let place = isContinued ? known : 0; place < steps.length; place++) {
      const step = steps[place];
      for (const key of step ? this.keysOf(step) : []) {
        const places = this.placesByKey.get(key);
        if (places) places.push(place);
        else this.placesByKey.set(key, [place]);
      }
    }
    this.steps = steps;
    return this;
  }

  /** Where the steps under a key stand in the log, oldest first. */
  places(key: string): readonly number[] {
    return this.placesByKey.get(key) ?? [];
  }

  /** How many of the steps under a key stand before this place. */
  countBefore(key: string, place: number): number {
    const places = this.places(key);
    let [low, high] = [0, places.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((places[middle] ?? place) < place) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  under(key: string): Step<Move, State>[] {
    return this.places(key).flatMap((place) => this.steps[place] ?? []);
  }

  last(key: string): Step<Move, State> | undefined {
    return this.steps[this.places(key).at(-1) ?? -1];
  }
}
