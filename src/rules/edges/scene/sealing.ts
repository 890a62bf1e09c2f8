import { deriveId } from "../../log/index.ts";
import { gainState, loseState } from "./figure.ts";
import type { ArsenalUse } from "./moves.ts";
import { refusal, type Objection } from "./refusals.ts";
import { chargeForAspect } from "./stakes.ts";
import { draftOf, fillsOf, isByPost, kindRules, note, partOf } from "./state.ts";
import type { Participant, Scene, SceneEvent, SealedMove } from "./state.ts";

/**
 * By post, stakes and the climax are sealed until everybody has moved. A decision is tried on the scene as its player
 * knows it, and only what it did is kept, in `sealed`. The parts and the tokens stay as the round found them, so whatever
 * reads them gives nothing away, and the order of the moves changes nothing.
 */

export const isSealedRound = (scene: Scene): boolean =>
  isByPost(scene) && kindRules(scene).isContested && (scene.round === "stakes" || scene.round === "climax");

/** Never refused: if two have exploited one state or invoked one flaw, both uses count. */
function spend(draft: Scene, part: Participant, use: ArsenalUse): void {
  const owner = ("target" in use && partOf(draft, use.target)) || part;
  if ("aspect" in use) chargeForAspect(draft, part, owner, use.aspect);
  else loseState(owner, use.state, use.kind === "state" ? "positive" : "negative");
}

function enact(draft: Scene, part: Participant, event: SceneEvent): void {
  const { arsenal } = fillsOf(draft);
  if (event.kind === "arsenal") {
    const target = "target" in event.use ? partOf(draft, event.use.target) : undefined;
    if (target) target.penalty += arsenal.penalty;
    else part.bonus += arsenal.bonus;
    spend(draft, part, event.use);
  } else if (event.kind === "reroll") {
    const state = { name: event.state, ...(event.description !== undefined && { description: event.description }) };
    part.rerolled = true;
    gainState(draft, part, state, "negative", deriveId(draft.id, part.id, "reroll"));
  } else if (event.kind === "fifth") spend(draft, part, event.price);
  else if (event.kind === "raise") part.raise = event.goal;
  else if (event.kind === "dice") part.dice = event.dice;
  else if (event.kind === "placed") part.placed = event.placed;
}

const eventsFor = (sealed: readonly SealedMove[], id: string) =>
  sealed.flatMap(({ part, events }) => (part === id ? events : []));

/** The scene with this player's own sealed moves made, and no trace of what the others' hold. */
export function asKnownTo(scene: Scene, player: string): Scene {
  const isOwn = ({ part }: SealedMove) => partOf(scene, part)?.player === player;
  if (scene.sealed.length === 0) return scene;
  const known = draftOf(scene, scene.beat);
  const own = scene.sealed.filter(isOwn);
  for (const part of known.parts) for (const event of eventsFor(own, part.id)) enact(known, part, event);
  return { ...known, beat: scene.beat, sealed: [] };
}

/** Makes one decision for a part: openly, or under seal if the round is sealed. */
export function actFor(
  draft: Scene,
  part: Participant,
  act: (scene: Scene, part: Participant) => Objection,
  hasWords = false,
): Objection {
  if (!isSealedRound(draft)) return act(draft, part);
  const trial = draftOf(asKnownTo(draft, part.player), draft.beat);
  const own = partOf(trial, part.id);
  const objection = own ? act(trial, own) : refusal("noSuchPart");
  if (objection) return objection;
  draft.moved = trial.moved;
  draft.sealed = [...draft.sealed, { move: draft.beat.id, part: part.id, events: trial.beat.events, hasWords }];
  note(draft, { kind: "sealed", part: part.id });
  return undefined;
}

export function unseal(draft: Scene): void {
  if (draft.sealed.length === 0) return;
  for (const part of draft.parts) for (const event of eventsFor(draft.sealed, part.id)) enact(draft, part, event);
  draft.unsealed = [...draft.unsealed, ...draft.sealed];
  draft.sealed = [];
  note(draft, { kind: "unsealed" });
}

/** Whether a move, with its words, is still hidden from everybody but its player. */
export const isSealed = (scene: Scene, move: string): boolean =>
  scene.sealed.some((sealed) => sealed.move === move && sealed.hasWords);

/** What a move did, as far as this reader may know it `now`. `after` is the scene just after the move. */
export function eventsKnown(now: Scene, after: Scene, reader: string | null): SceneEvent[] {
  const { id, events } = after.beat;
  const isOwn = (part: string) => partOf(now, part)?.player === reader;
  const records = [...now.unsealed, ...now.sealed].filter(({ move }) => move === id);
  return events.flatMap((event) => {
    // Orders tell what a sealed move will be.
    if (event.kind === "orders") return isByPost(now) && !isOwn(event.part) ? [] : [event];
    const record = event.kind === "sealed" ? records.shift() : undefined;
    if (!record) return [event];
    if (!now.sealed.includes(record) || isOwn(record.part)) return [...record.events];
    // A roll and a reroll in one move must look like any other.
    return records.some(({ part }) => part === record.part) ? [] : [event];
  });
}
