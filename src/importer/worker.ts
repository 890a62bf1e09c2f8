import { fileToText, readModuleText } from "./read.ts";

/** Reads away from the page, which a large file would freeze for seconds. */
const jobs = { fileToText, readModuleText };
export type Jobs = typeof jobs;

addEventListener("message", ({ data }: MessageEvent<{ job: keyof Jobs; given: [never, never] }>) => {
  // A rejection alone would never reach the page.
  Promise.resolve(jobs[data.job](...data.given)).then((result) => postMessage(result), reportError);
});
