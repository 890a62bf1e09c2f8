export * as log from "./log/index.ts";
