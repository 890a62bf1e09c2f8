import { currentGame } from "../../../play/game.ts";
import { myId } from "../../../play/people.ts";
import { runChore } from "../../../play/runtime.ts";
import { GOAL_DICE, type SceneMove } from "../../../rules/edges/scene/index.ts";
import { paceOf, seatOf } from "../../../rules/edges/table/index.ts";
import { on } from "../../../world/events.ts";
import { plannedOpening, planToOpen } from "../play/awaited.ts";
import { deadlines } from "../play/deadlines.ts";
import { asPlayer, currentTable, openScene, playTable } from "../play/table-log.ts";
import { direct, sceneIdOf } from "../play/opening.ts";
import { rollAndPlay, skipPlayer } from "../scene/play.ts";

/** What a table that plays by post does for those who are not there. Whoever is there does it in their browser. */

async function openPlanned(): Promise<boolean> {
  const plan = planToOpen(currentTable());
  if (!plan) return false;
  const { title, place, question, stage, announced } = plan;
  return direct(plan, { title, place, question, stage, announced }, plan.director, sceneIdOf(plan));
}

async function playPlannedOpening(): Promise<boolean> {
  const [opening, log] = [plannedOpening(currentTable()), openScene()];
  if (!opening || !log) return false;
  const { part, text, goal } = opening;
  const move = (dice: number[]): SceneMove => ({
    kind: "play",
    steps: [{ kind: "goal", part, goal: { text: goal, outcome: null }, dice }],
  });
  return rollAndPlay(log, GOAL_DICE, move, { ...asPlayer(log.state.director), text });
}

/** Whoever is late and has come back simply plays on. */
const latePlayer = () => deadlines().find(({ player, at }) => player !== myId() && at <= Date.now())?.player;

async function playForLate(): Promise<boolean> {
  const [player, log] = [latePlayer(), openScene()];
  if (!player) return false;
  return log ? skipPlayer(log, player, true) : playTable({ type: "pass", player, late: true });
}

function isDue(): boolean {
  const table = currentTable();
  return currentGame().id === "edges" && (!!planToOpen(table) || !!plannedOpening(table) || !!latePlayer());
}

async function catchUp(): Promise<void> {
  while ((await openPlanned()) || (await playPlannedOpening()) || (await playForLate()));
}

/** Long enough for the card of the move that closed a scene to be posted before the next scene's. */
const AFTER_A_MOVE_MS = 400;
/** A browser fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function watchByPost(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = (now: boolean) => {
    clearTimeout(timer);
    const table = currentTable();
    if (paceOf(table) !== "byPost" && !table.scene?.plan) return;
    void runChore({
      key: "by-post",
      isDue,
      may: ({ id }) => seatOf(currentTable(), id) !== undefined,
      run: catchUp,
      now,
    });
    const next = deadlines().find(({ at }) => at > Date.now());
    if (next) timer = setTimeout(() => look(false), Math.min(next.at - Date.now(), LONGEST_TIMER_MS));
  };
  on("logChanged", ({ wroteHere }) => {
    look(false);
    if (wroteHere && isDue()) setTimeout(() => look(true), AFTER_A_MOVE_MS);
  });
  look(false);
}
