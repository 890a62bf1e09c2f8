import type { StoryViews } from "../../story/game.ts";
import { dropAdventure } from "../../story/gm/prep-store.ts";
import { contestCard } from "./cards/contest-record.ts";
import { hiddenRoll } from "./cards/hidden.ts";
import { rollCard } from "./cards/roll.ts";
import { tableCard } from "./cards/table.ts";
import { rollQuality } from "./dialogs/macro.ts";
import { evening } from "./play/evening.ts";
import { hiddenCard } from "./play/hidden-rolls.ts";
import { formerNameChanges, whyNotEdit } from "./play/item-edits.ts";
import { contestLog, rollLog } from "./play/logs.ts";
import { tableLog } from "./play/table-log.ts";
import { characterSheet } from "./sheet/character.ts";
import { itemSheet, onItemDrop } from "./sheet/item.ts";
import { card, story } from "./story/story.ts";

export default {
  cards: [
    rollLog.drawnAs(rollCard),
    contestLog.drawnAs(contestCard),
    tableLog.drawnAs(tableCard),
    evening.logs.drawnAs(card),
    hiddenCard.drawnAs(hiddenRoll),
  ],
  sheet: characterSheet,
  itemSheet,
  story,
  macros: { roll: rollQuality },
  onItemDrop,
  onTableDrop: (dropped) => dropAdventure(evening, dropped),
  whyNotChangeItem: whyNotEdit,
  alsoChangeItem: formerNameChanges,
} satisfies StoryViews;
