import { actorByRef } from "../../../play/actors.ts";
import { portraitOf } from "../../../play/look/emblem.ts";
import { bestPlacing, BOXES, place, SIDES, type Placed } from "../../../rules/edges/dice.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { partOf, type SceneEvent } from "../../../rules/edges/scene/index.ts";
import type { Post, Speaker, Thrown } from "../../../story/model.ts";
import { narrator, signatureOf, speechOf } from "../../../story/speech.ts";
import { dotted } from "../../../story/strings.ts";
import type { SceneLog } from "../play/scene-log.ts";
import { t, tn } from "../play/strings.ts";
import { eventsOf, headingOf, lineOf, partIn, voiceOf, type SceneStep } from "./move-text.ts";
import { castOf } from "./scene-text.ts";

/** A scene's moves as posts of the story. */

export const placedDice = ({ faces, hits }: Placed): Thrown => ({
  sides: SIDES,
  faces: faces.map((face, box) => ({ face, hit: hits[box] })),
});

/** Dice not yet placed, with those marked that the best placing would count. */
export function looseDice(faces: readonly number[], parameters: readonly number[]): Thrown {
  const placing = bestPlacing([...faces, ...BOXES.map(() => SIDES)], parameters);
  const { hits } = place(faces, parameters, placing);
  return { sides: SIDES, faces: faces.map((face, die) => ({ face, hit: hits[placing.indexOf(die)] })) };
}

export const speakerOf = (figure: string, name: string): Speaker => ({
  name,
  figure,
  portrait: portraitOf(actorByRef(figure), figure),
});

/** Where each kind of event is told: in the line that always shows, as the dice, among the mechanics, or not here. */
const TOLD: Record<SceneEvent["kind"], "intent" | "dice" | "mechanics" | "elsewhere"> = {
  goal: "intent",
  raise: "intent",
  price: "intent",
  verdict: "elsewhere",
  peace: "intent",
  turnedDown: "intent",
  dice: "dice",
  placed: "dice",
  called: "mechanics",
  accepted: "mechanics",
  endedEarly: "mechanics",
  arrived: "mechanics",
  agreedToAbandon: "mechanics",
  staysOn: "mechanics",
  noStakes: "mechanics",
  corrected: "mechanics",
  shaken: "mechanics",
  gift: "mechanics",
  arsenal: "mechanics",
  fifth: "mechanics",
  reroll: "mechanics",
  struck: "mechanics",
  pricePaid: "mechanics",
  draw: "mechanics",
  paid: "mechanics",
  outcome: "mechanics",
  forfeit: "mechanics",
  orders: "mechanics",
  skipped: "mechanics",
  handed: "mechanics",
  question: "mechanics",
  sealed: "mechanics",
  unsealed: "mechanics",
  closed: "elsewhere",
};

function thrownIn(step: SceneStep, event: SceneEvent | undefined): Thrown | undefined {
  if (event?.kind === "placed") return placedDice(event.placed);
  return event?.kind === "dice"
    ? looseDice(event.dice, partOf(step.before, event.part)?.figure.parameters ?? [])
    : undefined;
}

/** The moves in which the rules have a player tell how things turned out. */
const isResult = ({ move, before }: SceneStep): boolean =>
  move?.kind === "play" && ["verdict", "aftermath", "lastWord"].includes(before.round);

/** What the move did, without the scene's closing, which says the same again. */
function resultOf(step: SceneStep): string {
  const lines = eventsOf(step).flatMap((event) => (event.kind === "closed" ? [] : lineOf(step, event)));
  return `${headingOf(step)}: ${dotted(...lines) || t(`edges.scene.round.${step.before.round}`)}`;
}

/** An outcome that someone had picked ahead is no part of the move that set it off. The scene's closing tells of it. */
const wasPickedAhead = ({ after }: SceneStep, event: SceneEvent) =>
  event.kind === "outcome" && after.result && partOf(after, event.part)?.owesAccount;

export function postOf(log: SceneLog | null, step: SceneStep): Post {
  const { by, text, move } = step;
  const events = eventsOf(step).filter((event) => !wasPickedAhead(step, event));
  const voice = voiceOf(step);
  const ownDice = events.findLast((event) => TOLD[event.kind] === "dice" && partIn(event) === voice);
  const otherDice = events.filter((event) => TOLD[event.kind] === "dice" && partIn(event) !== voice);
  const intent = dotted(...events.filter(({ kind }) => TOLD[kind] === "intent").map((event) => lineOf(step, event)));
  const mechanics = [
    ...(move ? [] : [castOf(step.after)]),
    ...(ownDice?.kind === "placed" ? [tn("edges.scene.score", ownDice.score)] : []),
    ...otherDice.map((event) => lineOf(step, event)),
    ...events.filter(({ kind }) => TOLD[kind] === "mechanics").map((event) => lineOf(step, event)),
  ];
  const untold = !text && isResult(step) ? resultOf(step) : undefined;
  const isPlay = move?.kind === "play" && events.some(({ kind }) => kind !== "noStakes" && kind !== "closed");
  if (move && !text && !intent && !isPlay && otherDice.length === 0) {
    const told = events.filter(({ kind }) => kind !== "verdict");
    const lines = told.length > 0 ? told.map((event) => lineOf(step, event)) : [t("edges.scene.event.speaks")];
    return { ...signatureOf(step), untold, kind: "bookkeeping", text: `${headingOf(step)}: ${dotted(...lines)}` };
  }
  const speaker = voice ? speakerOf(voice, headingOf(step)) : narrator(headingOf(step));
  // Fate's words are for its player to edit. A scene that was framed ahead stays its director's, whoever opened it.
  const writtenBy = by === FATE ? step.entry.via : undefined;
  return { ...speechOf(log, step, speaker, writtenBy), untold, intent, dice: thrownIn(step, ownDice), mechanics };
}
