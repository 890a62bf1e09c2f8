import { adoptSource } from "../setting/adopt.ts";
import { myId, userName } from "../../../play/people.ts";
import { anyOf } from "../../../rules/common/random.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { seatOf } from "../../../rules/edges/table/index.ts";
import { newBlueprint, readyBlueprints, rollMissing } from "../creation/lists.ts";
import { bringToTable } from "../play/bring-to-table.ts";
import { asPlayer } from "../play/fate-player.ts";
import { shelf } from "../play/shelf.ts";
import { currentTable, playTable } from "../play/table-log.ts";
import { isGuided } from "../scene/guidance.ts";
import { loadShipped, shippedSettings } from "../setting/sources.ts";
import { findOpposition } from "./fate.ts";

/** Seating Fate, and the guided first scene. */

export async function seatFate(): Promise<boolean> {
  await findOpposition();
  return playTable({ type: "join", name: "Fate" }, asPlayer(FATE));
}

async function takeSetting(): Promise<void> {
  await loadShipped();
  const [first] = shippedSettings();
  if (first && !shelf().isChosen) await adoptSource(first);
}

/** From an empty table to a first face-off, which Fate frames and a guide explains. */
export async function beginGuided(): Promise<unknown> {
  const isSeated = seatOf(currentTable(), myId()) || (await playTable({ type: "join", name: userName(myId()) }));
  if (!isSeated) return false;
  await takeSetting();
  const blueprint = () => rollMissing(anyOf(Math.random, readyBlueprints()) ?? newBlueprint("character"));
  const hasCharacter =
    seatOf(currentTable(), myId())?.character || (await bringToTable({ blueprint: blueprint(), personal: true }));
  if (!hasCharacter || !(await seatFate())) return false;
  isGuided().onChange(true);
  return playTable({ type: "pass", player: myId() });
}
