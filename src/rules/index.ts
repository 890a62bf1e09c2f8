export * as afterPie from "./after-pie/index.ts";
export * as edges from "./edges/index.ts";
export * as heroes from "./heroes/index.ts";
export * as log from "./log/index.ts";
export * as pool from "./pool/index.ts";
