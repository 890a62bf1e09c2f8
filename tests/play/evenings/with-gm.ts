import { gather } from "../support/evening.ts";
import { editStates } from "./hand-edits.ts";

/** What people do alike in the three games with a GM. */

export const isGM = (tab) => tab.name === "Host";

export async function gatherInScene(table, game) {
  const tabs = await gather(table, game);
  await tabs[0].panel.press("prep-scene-");
  return tabs;
}

export const movesOf = (tab, game) =>
  tab.api
    .logs(`${game}.evening`)
    .all()[0]
    .steps.flatMap(({ id, move }) => (move ? { ...move, id } : []));

/** The calls, and the results that `needsWords`, which no move has answered. */
export function unansweredMoves(tab, game, needsWords) {
  const moves = movesOf(tab, game);
  const answered = new Set(moves.flatMap((move) => [move.answers, move.target, move.result]));
  return moves.flatMap((move) => {
    if (move.type === "result") return needsWords(move) && !answered.has(move.key) ? move.key : [];
    const calls = move.type === "call" ? [move, ...(move.others ?? [])] : [];
    return calls.map((_, place) => (place ? `${move.id}-${place}` : move.id)).filter((id) => !answered.has(id));
  });
}

/** Brings up any one of the user's asks, or the story's own form. */
export function turnToAnyForm({ reading, composer }, { chance, click }) {
  reading.showLast();
  if (chance(0.3)) click(composer, chance(0.7) ? "ask-" : "own-form");
}

/** Brings up the form of one of the user's asks. Gives false if none has one. */
export function turnToAsk(tab) {
  const ask = tab.src["play/asks"].myAsks().find(({ form }) => form);
  tab.reading.showLast();
  if (tab.composer.has("mode-post")) tab.composer.click("mode-post");
  if (ask && tab.composer.has(`ask-${ask.id}`)) tab.composer.click(`ask-${ask.id}`);
  return ask !== undefined;
}

export function postOrPass(tab, evening) {
  if (evening.chance(0.2) && evening.click(tab.composer, "let-pass")) return true;
  return evening.write(tab, tab.composer, "scene-narration") && evening.click(tab.composer, "post");
}

function callRoll({ composer }, { click, chance, table }) {
  if (!click(composer, "mode-call") && !composer.has("call-send")) return;
  for (const button of composer.usable("call-who-")) if (button.pressed !== chance(0.5)) composer.click(button.key);
  composer.type("call-what", `Feat ${table.clock.now}`);
  click(composer, "call-send");
}

function changeScene({ composer, cast }, { click }) {
  if (click(cast, "prep-scene-")) return;
  if (click(composer, "mode-close")) click(composer, "close-scene");
  else if (click(composer, "mode-scene")) click(composer, "open-scene");
}

function changeSession({ composer, dialog }, { click }) {
  if (!click(composer, "begin-evening") && click(composer, "end-evening")) click(dialog, "confirm");
}

function propose(tab, evening) {
  if (!evening.click(tab.composer, "mode-attempt")) return;
  evening.write(tab, tab.composer, "scene-narration");
  tab.composer.type("attempt-goal", "Get across");
  evening.click(tab.composer, "attempt-send");
}

/** Each takes the tab and the evening. One that is listed twice is done twice as often. */
export const GM_ACTIONS = [
  callRoll,
  callRoll,
  callRoll,
  postOrPass,
  changeScene,
  (tab, { click }) => click(tab.story, "withdraw-"),
  changeSession,
  (tab, evening) => evening.write(tab, tab.composer, "scene-narration"),
];

export const PLAYER_ACTIONS = [
  postOrPass,
  propose,
  editStates,
  editStates,
  (tab, evening) => evening.write(tab, tab.composer, "scene-narration"),
  (tab, evening) => evening.write(tab, tab.composer, "scene-narration") && evening.click(tab.composer, "decline"),
];
