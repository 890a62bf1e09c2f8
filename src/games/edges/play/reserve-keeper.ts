import pLimit from "p-limit";
import { whileConnected } from "../../../foundry/connection.ts";
import { actorByRef, create, createActors, update } from "../../../foundry/documents.ts";
import { currentGame } from "../../../foundry/game.ts";
import { onDocumentChange } from "../../../foundry/hooks.ts";
import { reportingErrors } from "../../../foundry/notify.ts";
import { SYSTEM } from "../../../foundry/system-id.ts";
import { amActiveGM } from "../../../foundry/users.ts";
import { type Kind, everyoneOwns, folders, blanks, blankData, leaveReserveFolder } from "./reserve.ts";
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
  if (folders().length === 0) {
    const folder = { name: t("edges.reserve.folder"), type: "Actor", flags: { [SYSTEM]: { role: "reserve" } } };
    await create("Folder", [folder]);
  }
  await createActors(wanted.map(blankData));
}

/** A world that plays another game has no use for it. */
async function disband(): Promise<void> {
  const ids = KINDS.flatMap(blanks).map(({ id }) => id);
  if (ids.length > 0) await whileConnected(() => Actor.deleteDocuments(ids));
  for (const folder of folders()) await whileConnected(() => folder.delete());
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
  Hooks.on("grani.logChanged", ({ kind }) => kind === TABLE_KIND && soon());
  Hooks.on("grani.settingChanged", (key) => key === "ruleset" && void tend());
  onDocumentChange("Actor", (_actor, action) => action === "delete" && soon());
  Hooks.on("userConnected", soon);
  return tend();
}
