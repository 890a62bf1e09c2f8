import { FORMAT } from "../../rules/log/index.ts";
import { systemOf, trusted } from "../../world/casts.ts";
import { html, integer, keyed, oneOf, string, type Fields, type ValuesOf } from "./fields.ts";
import { ASPECT_KINDS, POLARITIES } from "./kinds.ts";
import { sectionsOf } from "./section.ts";

const commonShape = { format: integer(FORMAT), description: html() };
/** For `ledger`, `life` and `epochs` see "The ledger" in docs/architecture.md. */
const actorShape = {
  ...commonShape,
  ledger: keyed(string()),
  life: string(),
  epochs: keyed(string()),
  emblem: string(),
  colour: string(),
};
const aspectShape = { ...commonShape, kind: oneOf(ASPECT_KINDS) };
const stateShape = { ...commonShape, polarity: oneOf(POLARITIES) };

/** Foundry has validated a document's `system` against its model, which is made of these shapes. */
const valuesIn = <Shape extends Fields>(document: object): ValuesOf<Shape> => trusted(systemOf(document));

export const commonData = valuesIn<typeof commonShape>;
export const actorData = valuesIn<typeof actorShape>;
export const aspectData = valuesIn<typeof aspectShape>;
export const stateData = valuesIn<typeof stateShape>;

export const isFromNewerVersion = (document: object): boolean => commonData(document).format > FORMAT;

const OWN_SHAPES: Record<string, Fields> = {
  character: { ...actorShape, ruleset: string() },
  faction: actorShape,
  aspect: aspectShape,
  state: stateShape,
};

/** The fields of an actor or item type: its own, and beside them the section of each game that keeps data on it. */
export const shapeOf = (type: string): Fields => ({ ...(OWN_SHAPES[type] ?? commonShape), ...sectionsOf(type) });
