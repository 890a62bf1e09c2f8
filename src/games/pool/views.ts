/** The game's views, which are fetched together when the first of them is needed. */
export { contestCard } from "./cards/contest-record.ts";
export { hiddenRoll } from "./cards/hidden.ts";
export { rollCard } from "./cards/roll.ts";
export { tableCard } from "./cards/table.ts";
export { rollQuality } from "./dialogs/macro.ts";
export { characterSheet } from "./sheet/character.ts";
export { itemSheet, onItemDrop } from "./sheet/item.ts";
export { card, story } from "./story/story.ts";
