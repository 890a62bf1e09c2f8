import pLimit from "p-limit";
import { actorByRef, update } from "../../../play/actors.ts";
import { currentGame } from "../../../play/game.ts";
import { amActiveGM } from "../../../play/people.ts";
import { reportingErrors } from "../../../ui/notify.ts";
import { on } from "../../../world/events.ts";
import { world } from "../../../world/world.ts";
import { blankData, blanks, everyoneOwns, folders, leaveReserveFolder, type Kind } from "./reserve.ts";
import { t } from "./strings.ts";
import { currentTable, TABLE_KIND } from "./table-log.ts";
/** A GM's client keeps the reserve of blank actors full. */

const KINDS = ["character", "faction"] as const;
const SIZE = { character: 12, faction: 10 };
/** Spreads the tabs of one GM out in time, so that the second usually finds the work done. */
const STAGGER_MS = 2000;

async function refill(): Promise<void> {
  const wanted = KINDS.flatMap((kind) => Array<Kind>(Math.max(0, SIZE[kind] - blanks(kind).length)).fill(kind));
  if (wanted.length === 0) return;
  if (folders().length === 0) await world.actors.createFolder("reserve", t("edges.reserve.folder"));
  await world.actors.create(wanted.map(blankData));
}

/** A world that plays another game has no use for it. */
async function disband(): Promise<void> {
  const ids = KINDS.flatMap(blanks).map(({ id }) => id);
  await world.actors.delete(ids);
  await world.actors.deleteFolders(folders());
}

/** An adopted actor may come to be played by anyone, and only a GM can allow that. */
async function shareAdopted(): Promise<void> {
  const ownership = everyoneOwns();
  for (const id of Object.keys(currentTable().members)) {
    const actor = actorByRef(id);
    if (actor && actor.ownership.default !== ownership.default) await update(actor, { ownership });
  }
}

const inTurn = pLimit(1);

const tend = () =>
  inTurn(() =>
    reportingErrors(async () => {
      if (!amActiveGM()) return;
      for (const id of Object.keys(currentTable().members)) await leaveReserveFolder(id);
      if (currentGame().id !== "edges") return disband();
      await refill();
      await shareAdopted();
    }),
  );

export function keepReserve(): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const soon = () => {
    clearTimeout(timer);
    if (amActiveGM()) timer = setTimeout(() => void tend(), STAGGER_MS * Math.random());
  };
  on("logChanged", ({ kind }) => kind === TABLE_KIND && soon());
  on("optionChanged", (key) => key === "ruleset" && void tend());
  on("actorChanged", (_actor, { action }) => action === "delete" && soon());
  on("presenceChanged", soon);
  return tend();
}
