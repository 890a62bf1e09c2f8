/** The game's views, which are fetched together when the first of them is needed. */
export { advanceCard } from "./advances.ts";
export { presentCheck } from "./check-card.ts";
export { checkByName } from "./checks.ts";
export { clockCard } from "./clock-card.ts";
export { sessionCard } from "./session.ts";
export { heroSheet } from "./sheet.ts";
export { card, story } from "./story.ts";
