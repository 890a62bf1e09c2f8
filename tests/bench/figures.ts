export interface Figure {
  name: string;
  value: number;
  unit: string;
  target?: string;
}

/** A figure for a large case over a small one, with both times in its name. */
export async function compare(name: string, small, large, target = "1.2 or less", rounds = 9): Promise<Figure> {
  const times = await byTurns(rounds, { small, large });
  const both = `${times.small.toFixed(1)} ms, ${times.large.toFixed(1)} ms`;
  return { name: `${name} (${both})`, value: times.large / times.small, unit: "×", target };
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;

/** Runs the jobs by turns, so that a busy moment slows them all alike, and gives each one's median. */
export async function byTurns<Name extends string>(rounds: number, jobs: Record<Name, () => Promise<number> | number>) {
  const times = Object.entries(jobs).map(([name, job]) => ({ name, job: job as () => number, taken: [] as number[] }));
  const warmUp = Math.ceil(rounds / 5);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const { job, taken } of times) taken.push(await Promise.resolve(job()));
  }
  return Object.fromEntries(times.map(({ name, taken }) => [name, median(taken.slice(warmUp))])) as Record<
    Name,
    number
  >;
}

export const timed =
  (work: () => unknown, repeats = 1) =>
  () => {
    const start = performance.now();
    for (let count = 0; count < repeats; count++) work();
    return (performance.now() - start) / repeats;
  };
