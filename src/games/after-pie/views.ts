/** The game's views, which are fetched together when the first of them is needed. */
export { presentAward } from "./award-card.ts";
export { blowsCard } from "./blows/card.ts";
export { presentChange } from "./changes.ts";
export { presentCheck } from "./checks/card.ts";
export { rollCheck, rollSkill } from "./checks/roll-check.ts";
export { presentCreation } from "./creation.ts";
export { itemSheet, onItemDrop } from "./items.ts";
export { sheet } from "./sheet/index.ts";
export { setStaminaLeft } from "./stamina.ts";
export { card, story } from "./story/index.ts";
