export { effectSchema, itemSchema, type Effect, type ItemRecord } from "./effects.ts";
export { deriveId } from "./ids.ts";
export { Refusal, type Origin, type Procedure } from "./procedure.ts";
