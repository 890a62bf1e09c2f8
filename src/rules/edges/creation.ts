import * as v from "valibot";
import { COLOUR_IDS, EMBLEMS } from "../common/look.ts";
import { nameKey } from "../common/names.ts";
import { longerThan, shortened } from "../common/shortened.ts";

export const POINTS = 16;
export const LOWEST_AT_START = 2;
export const HIGHEST_AT_START = 8;
export const LINE_LIMIT = 200;
export const DESCRIPTION_LIMIT = 20_000;

const line = v.pipe(v.string(), v.maxLength(LINE_LIMIT));

/** A character or faction in the making. A faction ignores `parameters` and `goal`; a character, `influence`. */
export const blueprintSchema = v.object({
  type: v.picklist(["character", "faction"]),
  name: line,
  concept: line,
  flaw: line,
  virtue: line,
  motivation: line,
  parameters: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.length(4)),
  influence: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(8)),
  positive: line,
  negative: line,
  goal: line,
  description: v.pipe(v.string(), v.maxLength(DESCRIPTION_LIMIT)),
  /** What the setting says of a picked line. It counts while the line still has that name. */
  descriptions: v.optional(v.record(v.string(), v.object({ name: v.string(), text: v.string() }))),
  /** Rolled lines agree with it. */
  gender: v.optional(v.picklist(["male", "female"])),
  look: v.optional(v.object({ emblem: v.picklist(EMBLEMS), colour: v.picklist(COLOUR_IDS) })),
});

export type Blueprint = v.InferOutput<typeof blueprintSchema>;
export type Line = "name" | "concept" | "flaw" | "virtue" | "motivation" | "positive" | "negative" | "goal";
export type Question = Line | "parameters";

/** Rolls one die: a whole number from 1 to `sides`. */
export type Die = (sides: number) => number;

const STEPS: Record<Blueprint["type"], readonly Question[]> = {
  character: ["name", "concept", "flaw", "virtue", "motivation", "parameters", "positive", "negative", "goal"],
  faction: ["name", "concept", "flaw", "virtue", "motivation", "positive", "negative"],
};

/** The required steps, in the rules' order. */
export const stepsOf = (type: Blueprint["type"]): readonly Question[] => STEPS[type];

export function blankBlueprint(type: Blueprint["type"], influence: number): Blueprint {
  const lines = { name: "", concept: "", flaw: "", virtue: "", motivation: "", positive: "", negative: "", goal: "" };
  return { type, ...lines, parameters: Array<number>(4).fill(LOWEST_AT_START), influence, description: "" };
}

/** Takes a setting's figure, which may be of any length. A line that is cut short goes whole into the description. */
export function withWritten(blank: Blueprint, written: Partial<Record<Line | "description", string>>): Blueprint {
  const blueprint = { ...blank };
  const lines = STEPS[blank.type].filter((step) => step !== "parameters");
  for (const name of lines) blueprint[name] = shortened(written[name] ?? "", LINE_LIMIT);
  const texts = lines.map((name) => written[name] ?? "");
  const description = [written.description, ...longerThan(LINE_LIMIT, texts)].filter(Boolean).join("\n\n");
  return { ...blueprint, description: shortened(description, DESCRIPTION_LIMIT) };
}

export const pointsLeft = (parameters: readonly number[]): number =>
  parameters.reduce((left, value) => left - value, POINTS);

const isInRange = (value: number) => Number.isInteger(value) && value >= LOWEST_AT_START && value <= HIGHEST_AT_START;

export const isLegalSpread = (parameters: readonly number[]): boolean =>
  parameters.length === 4 && parameters.every(isInRange) && pointsLeft(parameters) === 0;

/** A state is held or not, so the two cannot be the same. */
export const repeatsState = ({ positive, negative }: Blueprint): boolean =>
  positive.trim() !== "" && nameKey(positive) === nameKey(negative);

/** The steps that still stand between a blueprint and the table. */
export function missingSteps(blueprint: Blueprint): Question[] {
  return stepsOf(blueprint.type).filter((step) => {
    if (step === "parameters") return !isLegalSpread(blueprint.parameters);
    return blueprint[step].trim() === "" || (step === "negative" && repeatsState(blueprint));
  });
}

/** Hands out the points not yet placed, a die for each. A spread that cannot be finished starts afresh. */
export function rollSpread(die: Die, placed: readonly number[] = []): number[] {
  const canFinish = placed.length === 4 && placed.every(isInRange) && pointsLeft(placed) >= 0;
  let spread = canFinish ? [...placed] : Array<number>(4).fill(LOWEST_AT_START);
  while (pointsLeft(spread) > 0) {
    const open = spread.flatMap((value, index) => (value < HIGHEST_AT_START ? [index] : []));
    const lucky = open[die(open.length) - 1] ?? open[0];
    spread = spread.map((value, index) => (index === lucky ? value + 1 : value));
  }
  return spread;
}

/** Rolls every missing step and keeps the rest. `rollLine` draws from the setting's list for that step. */
export function complete(
  blueprint: Blueprint,
  die: Die,
  rollLine: (line: Line, sofar: Blueprint) => Partial<Blueprint>,
): Blueprint {
  return missingSteps(blueprint).reduce<Blueprint>(
    (sofar, step) =>
      step === "parameters"
        ? { ...sofar, parameters: rollSpread(die, sofar.parameters) }
        : { ...sofar, ...rollLine(step, sofar) },
    blueprint,
  );
}
