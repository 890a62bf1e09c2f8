import type { StoryViews } from "../../story/game.ts";
import { advanceCard } from "./advances.ts";
import { presentCheck } from "./check-card.ts";
import { checkByName } from "./checks.ts";
import { clockCard } from "./clock-card.ts";
import { advances, clocks, loneCheckCard, sessions } from "./logs.ts";
import { sessionCard } from "./session.ts";
import { heroSheet } from "./sheet.ts";
import { card, eveningViews } from "./story.ts";

export default {
  ...eveningViews,
  cards: [
    clocks.drawnAs(clockCard),
    advances.drawnAs(advanceCard),
    sessions.drawnAs(sessionCard),
    card,
    loneCheckCard.drawnAs(presentCheck),
  ],
  sheet: heroSheet,
  macros: { check: checkByName },
} satisfies StoryViews;
