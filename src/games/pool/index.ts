import { isUnnamed, playedByMe } from "../../foundry/table/characters.ts";
import { amGM } from "../../foundry/users.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import { fills } from "../../rules/pool/fills.ts";
import type { StoryGame } from "../../story/game.ts";
import { takesAdventures } from "../../story/gm/drop.ts";
import {
  characterData,
  flagData,
  isCreated,
  poolOf,
  qualityData,
  setTotal,
  stateTier,
  totalOf,
} from "./data/character.ts";
import { options } from "./data/options.ts";
import { PoolRoll } from "./data/pool-roll.ts";
import { t } from "./data/strings.ts";
import { allPending } from "./play/commitments.ts";
import { evening } from "./play/evening.ts";
import { hiddenCard } from "./play/hidden-rolls.ts";
import { contestLog, rollLog } from "./play/logs.ts";
import { tableLog } from "./play/table-log.ts";

const views = () => import("./views.ts");

function attention(): string | null {
  const isBlank = !amGM() && playedByMe("pool").some((actor) => isUnnamed(actor) && !isCreated(actor));
  return (
    allPending().find(({ waitsForMe }) => waitsForMe)?.title ??
    evening.attention() ??
    (isBlank ? t("pool.creation.waits") : null)
  );
}

const pool: StoryGame = {
  id: "pool",
  title: () => t("pool.title"),
  blurb: () => t("pool.blurb"),
  itemTypes: ["quality", "aspect", "state"],
  aspectKinds: ["flag"],
  models: [characterData, qualityData, flagData, stateTier],
  logs: [
    rollLog.withCard(async () => (await views()).rollCard),
    contestLog.withCard(async () => (await views()).contestCard),
    tableLog.withCard(async () => (await views()).tableCard),
    evening.logs.withCard(async () => (await views()).card),
  ],
  cards: [hiddenCard.withView(async () => (await views()).hiddenRoll)],
  rolls: [PoolRoll],
  options,
  rollData: (actor) => ({
    dice: poolOf(actor),
    experience: totalOf(actor, "experience"),
    fanMail: totalOf(actor, "fanMail"),
  }),
  bars: {
    pool: {
      read: (actor) => ({ value: poolOf(actor), max: Math.max(fills.current.fullPool, poolOf(actor)) }),
      set: (actor, value) => setTotal(actor, "dice", Math.max(0, Math.round(value))),
    },
  },
  macros: { roll: async (actor, name) => (await views()).rollQuality(actor, name) },
  sheet: lazyView(async () => (await views()).characterSheet),
  itemSheet: lazyView(async () => (await views()).itemSheet),
  onItemDrop: async (actor, item) => (await views()).onItemDrop(actor, item),
  story: async () => (await views()).story,
  palette: () => "dusk",
  attention,
  awaited: () => [...evening.awaited(), ...allPending().flatMap(({ waits }) => waits)],
  wasBroughtOn: (actor) => evening.hasMet(actor),
  onTableDrop: takesAdventures(evening),
  whenInUse: async () => (await import("./play/item-edits.ts")).guardItemEdits(),
};

export default pool;
