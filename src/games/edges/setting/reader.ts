import type { Jobs } from "../../../importer/worker.ts";
import { SYSTEM } from "../../../world/system-id.ts";

/** Fetches the reader and its libraries on first use. */
export const loadReader = () => import("../../../importer/in-page.ts");

/** Each job has a worker of its own, which takes its memory with it. */
export function inBackground<Job extends keyof Jobs>(job: Job, ...given: Parameters<Jobs[Job]>) {
  const worker = new Worker(`systems/${SYSTEM}/reader/worker.mjs`, { type: "module" });
  return new Promise<Awaited<ReturnType<Jobs[Job]>>>((resolve, reject) => {
    worker.addEventListener("message", ({ data }: MessageEvent<Awaited<ReturnType<Jobs[Job]>>>) => resolve(data));
    worker.addEventListener("error", ({ message }) => reject(new Error(message)));
    worker.postMessage({ job, given });
  }).finally(() => worker.terminate());
}
