import type { StoryViews } from "../../story/game.ts";
import { presentAward } from "./awards.ts";
import { blowsCard } from "./blows/card.ts";
import { presentChange } from "./changes.ts";
import { presentLoneCheck } from "./checks/card.ts";
import { rollCheck, rollSkill } from "./checks/roll-check.ts";
import { presentCreation } from "./creation.ts";
import { itemSheet, onItemDrop } from "./items.ts";
import { awardCard, changeCard, checkCard, creationCard, exchanges } from "./logs.ts";
import { sheet } from "./sheet/index.ts";
import { asks } from "./story/asks.ts";
import { card, eveningViews } from "./story/index.ts";

export default {
  ...eveningViews,
  asks: () => asks(eveningViews.asks()),
  cards: [
    exchanges.drawnAs(blowsCard),
    card,
    checkCard.drawnAs(presentLoneCheck),
    awardCard.drawnAs(presentAward),
    changeCard.drawnAs(presentChange),
    creationCard.drawnAs(presentCreation),
  ],
  sheet,
  itemSheet,
  macros: { check: rollCheck, skill: rollSkill },
  onItemDrop,
} satisfies StoryViews;
