import { FORMAT } from "../../rules/log/index.ts";
import { systemOf, trusted } from "../casts.ts";
import { html, integer, keyed, oneOf, string, type Fields, type ValuesOf } from "./fields.ts";
import { ASPECT_KINDS, POLARITIES } from "./kinds.ts";

export const commonShape = { format: integer(FORMAT), description: html() };
/** For `ledger`, `life` and `epochs` see "The ledger" in docs/architecture.md. */
export const actorShape = {
  ...commonShape,
  ledger: keyed(string()),
  life: string(),
  epochs: keyed(string()),
  emblem: string(),
  colour: string(),
};
export const aspectShape = { ...commonShape, kind: oneOf(ASPECT_KINDS) };
export const stateShape = { ...commonShape, polarity: oneOf(POLARITIES) };

/** Foundry has validated a document's `system` against its model, which is made of these shapes. */
const valuesIn = <Shape extends Fields>(document: object): ValuesOf<Shape> => trusted(systemOf(document));

export const commonData = valuesIn<typeof commonShape>;
export const actorData = valuesIn<typeof actorShape>;
export const aspectData = valuesIn<typeof aspectShape>;
export const stateData = valuesIn<typeof stateShape>;

export const isFromNewerVersion = (document: object): boolean => commonData(document).format > FORMAT;
