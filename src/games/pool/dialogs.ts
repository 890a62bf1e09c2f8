export { challenge } from "./contest/dialog.ts";
export { buildRoll } from "./roll/dialog.ts";
export { rollQuality } from "./roll/macro.ts";
export { addFlag, strike, takeDroppedFlag } from "./sheet/flag-dialogs.ts";
export { buyQuality, develop, draftQuality } from "./sheet/growth.ts";
export { askFlaw, askGift, askGrant, askRefresh } from "./table/dialogs.ts";
