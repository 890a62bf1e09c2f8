export { composeEdit, composeMove, composeOpening, composeSeal, composeTakeBack, type Signature } from "./compose.ts";
export { effectSchema, itemSchema, type Effect, type ItemRecord } from "./effects.ts";
export { FORMAT, MAX_NARRATION, OPENING, type Entry, type StoredLog } from "./entry.ts";
export type { Step, Wording } from "./history.ts";
export { deriveId } from "./ids.ts";
export { Refusal, type Origin, type Procedure } from "./procedure.ts";
export { replay, type Replay, type Unreadable } from "./replay.ts";
export { Versions } from "./versions.ts";
export { StepIndex } from "./step-index.ts";
