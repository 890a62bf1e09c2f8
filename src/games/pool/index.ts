import { isUnnamed, playedByMe } from "../../play/characters.ts";
import type { Game } from "../../play/game.ts";
import { amGM } from "../../play/people.ts";
import { fills } from "../../rules/pool/fills.ts";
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
import { t } from "./data/strings.ts";
import { allPending } from "./play/commitments.ts";
import { evening } from "./play/evening.ts";
import { contestLog, rollLog } from "./play/logs.ts";
import { tableLog } from "./play/table-log.ts";

function attention(): string | null {
  const isBlank = !amGM() && playedByMe("pool").some((actor) => isUnnamed(actor) && !isCreated(actor));
  return (
    allPending().find(({ waitsForMe }) => waitsForMe)?.title ??
    evening.attention() ??
    (isBlank ? t("pool.creation.waits") : null)
  );
}

const pool: Game = {
  id: "pool",
  title: () => t("pool.title"),
  blurb: () => t("pool.blurb"),
  itemTypes: ["quality", "aspect", "state"],
  aspectKinds: ["flag"],
  models: [characterData, qualityData, flagData, stateTier],
  logs: [rollLog, contestLog, tableLog, evening.logs],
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
  palette: () => "dusk",
  attention,
  awaited: () => [...evening.awaited(), ...allPending().flatMap(({ waits }) => waits)],
  wasBroughtOn: (actor) => evening.hasMet(actor),
  views: () => import("./views.ts"),
};

export default pool;
