/** What the page itself needs. Files, and the libraries that open them, are left to the worker. */
export { correctText } from "./correct.ts";
export { pageToText, readModuleText, unwrapped } from "./read.ts";
export { toMarkdown } from "./write.ts";
