import { currentGame, type Game } from "../../foundry/game.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import { refreshViews } from "../../foundry/view/refresh.ts";
import { FILLS } from "../../rules/pool/index.ts";
import { allPending } from "./play/commitments.ts";
import { characterData, flagData, poolOf, qualityData, setTotal, stateTier } from "./data/character.ts";
import { dialogs } from "./lazy.ts";
import { options } from "./data/options.ts";
import { PoolRoll } from "./data/pool-roll.ts";
import { contestLog } from "./play/contest-log.ts";
import { hiddenCard } from "./cards/hidden.ts";
import { rollLog } from "./play/roll-log.ts";
import { tableLog } from "./play/table-log.ts";
import { t } from "./data/strings.ts";

const MINUTE = 60_000;

const pool: Game = {
  id: "pool",
  title: () => t("pool.title"),
  blurb: () => t("pool.blurb"),
  itemTypes: ["quality", "aspect", "state"],
  aspectKinds: ["flag"],
  models: [characterData, qualityData, flagData, stateTier],
  logs: [rollLog, contestLog, tableLog],
  cards: [hiddenCard],
  rolls: [PoolRoll],
  options,
  bars: {
    pool: {
      read: (actor) => ({ value: poolOf(actor), max: Math.max(FILLS.fullPool, poolOf(actor)) }),
      set: (actor, value) => setTotal(actor, "dice", Math.max(0, Math.round(value))),
    },
  },
  macros: { roll: async (actor, name) => (await dialogs()).rollQuality(actor, name) },
  sheet: lazyView(async () => (await import("./sheet/character.ts")).characterSheet),
  itemSheet: lazyView(async () => (await import("./sheet/item.ts")).itemSheet),
  onItemDrop: async (actor, item) => (await import("./sheet/item.ts")).onItemDrop(actor, item),
  panel: lazyView<void>(async () => (await import("./table/panel.ts")).panel),
  attention: () => allPending().find(({ waitsForMe }) => waitsForMe)?.title ?? null,
  // The session's length and the awards that it suggests change with nothing being written.
  ready: () => setInterval(() => currentGame() === pool && refreshViews(), MINUTE),
};

export default pool;
