export type Queue = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/** Makes a function that runs each piece of work after the one before it, whether or not that failed. */
export function newQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work, work);
    last = done;
    return done;
  };
}
