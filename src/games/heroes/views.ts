import type { StoryViews } from "../../story/game.ts";
import { dropAdventure } from "../../story/gm/prep-store.ts";
import { advanceCard } from "./advances.ts";
import { presentCheck } from "./check-card.ts";
import { checkByName } from "./checks.ts";
import { clockCard } from "./clock-card.ts";
import { advances, clocks, evening, loneCheckCard, sessions } from "./logs.ts";
import { sessionCard } from "./session.ts";
import { heroSheet } from "./sheet.ts";
import { card, story } from "./story.ts";

export default {
  cards: [
    clocks.drawnAs(clockCard),
    advances.drawnAs(advanceCard),
    sessions.drawnAs(sessionCard),
    evening.logs.drawnAs(card),
    loneCheckCard.drawnAs(presentCheck),
  ],
  sheet: heroSheet,
  story,
  macros: { check: checkByName },
  onTableDrop: (dropped) => dropAdventure(evening, dropped),
} satisfies StoryViews;
