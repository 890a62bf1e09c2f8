import type { StoryViews } from "../../story/game.ts";
import { contestCard } from "./cards/contest-record.ts";
import { hiddenRollCard } from "./cards/hidden.ts";
import { rollCard } from "./cards/roll.ts";
import { tableCard } from "./cards/table.ts";
import { rollQuality } from "./dialogs/macro.ts";
import { hiddenCard } from "./play/hidden-rolls.ts";
import { formerNameChanges, whyNotEdit } from "./play/item-edits.ts";
import { contestLog, rollLog, tableLog } from "./play/logs.ts";
import { characterSheet } from "./sheet/character.ts";
import { itemSheet, onItemDrop } from "./sheet/item.ts";
import { card, eveningViews } from "./story/story.ts";

export default {
  ...eveningViews,
  cards: [
    rollLog.drawnAs(rollCard),
    contestLog.drawnAs(contestCard),
    tableLog.drawnAs(tableCard),
    card,
    hiddenCard.drawnAs(hiddenRollCard),
  ],
  sheet: characterSheet,
  itemSheet,
  macros: { roll: rollQuality },
  onItemDrop,
  whyNotChangeItem: whyNotEdit,
  alsoChangeItem: formerNameChanges,
} satisfies StoryViews;
