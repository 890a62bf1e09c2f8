import type { StoryViews } from "../../story/game.ts";
import { dropAdventure } from "../../story/gm/prep-store.ts";
import { presentAward } from "./award-card.ts";
import { blowsCard } from "./blows/card.ts";
import { presentChange } from "./changes.ts";
import { presentCheck } from "./checks/card.ts";
import { rollCheck, rollSkill } from "./checks/roll-check.ts";
import { presentCreation } from "./creation.ts";
import { itemSheet, onItemDrop } from "./items.ts";
import { awardCard, changeCard, checkCard, creationCard, evening, exchanges } from "./logs.ts";
import { sheet } from "./sheet/index.ts";
import { card, story } from "./story/index.ts";

export default {
  cards: [
    exchanges.drawnAs(blowsCard),
    evening.logs.drawnAs(card),
    checkCard.drawnAs(presentCheck),
    awardCard.drawnAs(presentAward),
    changeCard.drawnAs(presentChange),
    creationCard.drawnAs(presentCreation),
  ],
  sheet,
  itemSheet,
  story,
  macros: { check: rollCheck, skill: rollSkill },
  onItemDrop,
  onTableDrop: (dropped) => dropAdventure(evening, dropped),
} satisfies StoryViews;
