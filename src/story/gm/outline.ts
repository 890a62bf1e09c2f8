import * as v from "valibot";
import type { EveningMove, MoveOf } from "../../rules/evening/moves.ts";
import type { EveningState } from "../../rules/evening/procedure.ts";
import { StepIndex, type Step } from "../../rules/log/index.ts";
import type { ResultPost, Editable, EveningViews } from "./contract.ts";
import type { Evening } from "./evening.ts";

/** Finding things in an evening's log, at a cost that does not grow with it. */

export type EveningStep = Step<EveningMove, EveningState>;
type Index = StepIndex<EveningMove, EveningState>;

function keysOf({ id, move }: EveningStep): string[] {
  if (!move) return [];
  const keys: (string | undefined | false)[] = [
    move.type,
    (move.type === "call" || move.type === "propose") && `asked ${id}`,
    "prepared" in move && move.prepared && `prepared ${move.prepared}`,
    move.type === "meet" && `met ${move.person.id}`,
    move.type === "closeScene" && `closed ${move.scene}`,
    move.type === "result" && `result ${move.key}`,
    move.type === "result" && move.answers && `answered ${move.answers}`,
    move.type === "result" && move.decides && `decided ${move.decides}`,
    move.type === "post" && move.answers && `told ${move.answers}`,
    move.type === "letPass" && `told ${move.result}`,
  ];
  return keys.flatMap((key) => key || []);
}

const indexes = new WeakMap<object, Index>();

export function outlineOf(evening: Pick<Evening, "log">): Index {
  const index = indexes.get(evening) ?? new StepIndex(keysOf);
  indexes.set(evening, index);
  return index.of(evening.log?.steps ?? []);
}

const isOfType = <Type extends EveningMove["type"]>(
  move: EveningMove | null | undefined,
  type: Type,
): move is MoveOf<Type> => move?.type === type;

export function lastMove<Type extends EveningMove["type"]>(
  evening: Evening,
  type: Type,
  key: string = type,
): MoveOf<Type> | undefined {
  const move = outlineOf(evening).last(key)?.move;
  return isOfType(move, type) ? move : undefined;
}

/** One move may call on several. All but the first have its id, a hyphen and a number. */
export const moveIdOf = (callId: string): string => callId.split("-")[0] ?? callId;

export const isRecorded = (evening: Pick<Evening, "log">, key: string): boolean =>
  outlineOf(evening).places(`result ${key}`).length > 0;

/** For a move that plays a piece of the preparation, so that two GMs who press it at once play it once. */
export const playing = (evening: Evening, prepared: string): { prepared: string; decides: string } => ({
  prepared,
  decides: `${prepared} ${outlineOf(evening).places(`prepared ${prepared}`).length}`,
});

/** A follow-up is done within seconds or at the next login, so its move is never further back than this. */
const RECENT_STEPS = 100;

/** The latest moves of one type, oldest first, for finding follow-ups. */
export function recentMoves<Type extends EveningMove["type"]>(
  evening: Pick<Evening, "log">,
  type: Type,
): (MoveOf<Type> & { id: string })[] {
  const steps = evening.log?.steps.slice(-RECENT_STEPS) ?? [];
  return steps.flatMap(({ id, move }) => (isOfType(move, type) ? { ...move, id } : []));
}

export const isPlayed = (evening: Evening, prepared: string): boolean =>
  outlineOf(evening).places(`prepared ${prepared}`).length > 0;

export type MetPerson = MoveOf<"meet">["person"] & { meeting: string };

export const personIn = (step: EveningStep | undefined): MetPerson | undefined =>
  step?.move?.type === "meet" ? { ...step.move.person, meeting: step.id } : undefined;

/** As they were last met. */
export const personMet = (evening: Evening, id: string): MetPerson | undefined =>
  personIn(outlineOf(evening).last(`met ${id}`));

/** The people whom the party has met, in one stretch of the log or in all of it. */
export function peopleMet(evening: Evening, { start, end } = { start: 0, end: Infinity }): MetPerson[] {
  const outline = outlineOf(evening);
  const places = outline.places("meet").slice(outline.countBefore("meet", start), outline.countBefore("meet", end));
  const ids = places.flatMap((place) => personIn(evening.log?.steps[place])?.id ?? []);
  return [...new Set(ids)].flatMap((id) => personMet(evening, id) ?? []);
}

/** What was stored, or a blank value if it does not fit. */
export function valueOf<Value>({ schema }: Editable<Value>, stored: unknown): Value {
  const parsed = v.safeParse(schema, stored);
  return parsed.success ? parsed.output : v.parse(schema, {});
}

/** Undefined for a result that another tab recorded first. */
export function resultPostOf({ evening, data, describe }: EveningViews, step: EveningStep): ResultPost | undefined {
  const { move } = step;
  if (move?.type !== "result" || outlineOf(evening).under(`result ${move.key}`)[0]?.id !== step.id) return undefined;
  const parsed = v.safeParse(data, move.data);
  return parsed.success ? describe(parsed.output, move.actor, move.key) : undefined;
}
