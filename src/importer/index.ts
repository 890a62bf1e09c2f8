export { correctText } from "./correct.ts";
export { fileToText, readModuleFile, readModuleText, type FileHints, type Opened } from "./read.ts";
export { toMarkdown } from "./write.ts";
