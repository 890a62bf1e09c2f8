import { FORMAT } from "../../rules/log/index.ts";
import { systemOf, trusted, untyped } from "../casts.ts";
import { games } from "../game.ts";
import { createFields, html, integer, keyed, object, oneOf, string, type Fields, type ValuesOf } from "./fields.ts";
import { ASPECT_KINDS, POLARITIES } from "./kinds.ts";
import { sectionsOf } from "./section.ts";

const common = { format: integer(FORMAT), description: html() };
/** For `ledger`, `life` and `epochs` see "The ledger" in docs/architecture.md. */
const actor = {
  ...common,
  ledger: keyed(string()),
  life: string(),
  epochs: keyed(string()),
  emblem: string(),
  colour: string(),
};
const aspect = { ...common, kind: oneOf(ASPECT_KINDS) };
const state = { ...common, polarity: oneOf(POLARITIES) };

export const commonData = (document: object): ValuesOf<typeof common> => trusted(systemOf(document));
export const actorData = (document: object): ValuesOf<typeof actor> => trusted(systemOf(document));
export const aspectData = (document: object): ValuesOf<typeof aspect> => trusted(systemOf(document));
export const stateData = (document: object): ValuesOf<typeof state> => trusted(systemOf(document));

export const isFromNewerVersion = (document: object): boolean => commonData(document).format > FORMAT;

function modelsOf(types: Record<string, Fields>) {
  return Object.fromEntries(
    Object.entries(types).map(([type, shape]) => [
      type,
      class GraniData extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Actor.Implementation> {
        static override defineSchema() {
          return createFields({ ...shape, ...sectionsOf(type) });
        }
      },
    ]),
  );
}

export function registerModels(): void {
  const barNames = games().flatMap(({ bars = {} }) => Object.keys(bars));
  // Bars are derived, but Foundry lets a token's bar be edited only if the schema has it.
  const bars = object(Object.fromEntries(barNames.map((name) => [name, object({ value: integer(), max: integer() })])));

  Object.assign(
    CONFIG.Actor.dataModels,
    modelsOf({ character: { ...actor, ruleset: string(), bars }, faction: actor }),
  );
  Object.assign(CONFIG.Item.dataModels, modelsOf({ aspect, state, quality: common, skill: common }));
  CONFIG.Actor.trackableAttributes = untyped({
    character: { bar: barNames.map((name) => `bars.${name}`), value: [] },
    faction: { bar: [], value: [] },
  });
}
