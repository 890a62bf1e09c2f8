import type { Scene, SceneEvent, SceneMove } from "../../../rules/edges/scene/index.ts";
import type { Step } from "../../../rules/log/index.ts";
import { t } from "../play/strings.ts";
import { castOf, eventText, nameOf, playerIn, resultLines } from "./scene-text.ts";

export type SceneStep = Step<SceneMove, Scene>;

export const eventsOf = ({ move, after }: SceneStep): SceneEvent[] => (move ? after.beat.events : []);

export const partIn = (event: SceneEvent): string | null => ("part" in event ? event.part : null);

/** The part that a move speaks as: the first of its author's own that it touches, or else their only one. */
export function voiceOf(step: SceneStep): string | null {
  if (step.move?.kind !== "play" && step.move?.kind !== "say") return null;
  const own = step.before.parts.filter(({ player }) => player === step.by).map(({ id }) => id);
  const touched = eventsOf(step)
    .map(partIn)
    .find((part) => part !== null && own.includes(part));
  return touched ?? (own.length === 1 ? (own[0] ?? null) : null);
}

export function headingOf(step: SceneStep): string {
  const voice = voiceOf(step);
  return voice ? nameOf(step.after, voice) : playerIn(step.after, step.by, step.authorName);
}

/** An event as a line under a move's heading. It names its participant only if the heading does not. */
export function lineOf(step: SceneStep, event: SceneEvent): string {
  const part = partIn(event);
  const text = eventText(step.after, event);
  return part && part !== voiceOf(step) ? `${nameOf(step.after, part)} — ${text}` : text;
}

/** All that a move did, in plain lines. */
export function linesOf(step: SceneStep): string[] {
  if (!step.move) return [castOf(step.after)];
  const events = eventsOf(step);
  if (events.length === 0) return step.text ? [] : [t("edges.scene.event.speaks")];
  return events.flatMap((event) => [
    lineOf(step, event),
    ...(event.kind === "closed" ? resultLines(step.after, event.result) : []),
  ]);
}
