export { challenge } from "./dialogs/challenge.ts";
export { buildRoll } from "./dialogs/roll.ts";
export { rollQuality } from "./dialogs/macro.ts";
export { addFlag, strike, takeDroppedFlag } from "./dialogs/flags.ts";
export { buyQuality, develop, draftQuality } from "./dialogs/growth.ts";
export { askFlaw, askGift, askGrant, askRefresh } from "./dialogs/grants.ts";
