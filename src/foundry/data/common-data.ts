import { FORMAT } from "../../rules/log/index.ts";
import { systemOf, trusted } from "../casts.ts";
import { html, integer, keyed, oneOf, string, type ValuesOf } from "./fields.ts";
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

export const commonData = (document: object): ValuesOf<typeof commonShape> => trusted(systemOf(document));
export const actorData = (document: object): ValuesOf<typeof actorShape> => trusted(systemOf(document));
export const aspectData = (document: object): ValuesOf<typeof aspectShape> => trusted(systemOf(document));
export const stateData = (document: object): ValuesOf<typeof stateShape> => trusted(systemOf(document));

export const isFromNewerVersion = (document: object): boolean => commonData(document).format > FORMAT;
