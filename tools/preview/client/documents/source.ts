import { asData, deepClone, type Data } from "../../shared/data.ts";
import type { DocumentType } from "../../shared/documents.ts";
import type { TypeDataModel } from "../data/model.ts";
import { documentConfig, isV14 } from "../session.ts";
import { SCHEMAS } from "./schemas.ts";

export const modelOf = (type: DocumentType, source: Data) =>
  documentConfig[type].dataModels[String(source.type)] as typeof TypeDataModel | undefined;

/** Runs the system's migration. It changes only this client's copy: the server keeps what it had. */
export function migrate(type: DocumentType, data: Data): Data {
  const model = modelOf(type, data);
  if (!model || !data.system) return data;
  const system = deepClone(asData(data.system));
  const migrated = model.migrateData(system) as Data | undefined;
  if (isV14 && !migrated) throw new Error(`${model.name}.migrateData must return the data in v14.`);
  return { ...data, system: migrated ?? system };
}

/** A cleaned copy of a document's own fields. Throws if they are invalid. */
export function cleanSource(type: DocumentType, data: Data): Data {
  const given = { ...data };
  if (Array.isArray(given.rolls)) {
    given.rolls = given.rolls.map((roll: unknown) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
  }
  if (Array.isArray(given.whisper)) given.whisper = given.whisper.map(idOf);
  for (const key of ["author", "folder", "character"]) given[key] = idOf(given[key]);
  const source = SCHEMAS[type].clean(given) as Data;
  SCHEMAS[type].validate(source, type);
  const schema = modelOf(type, source)?.schema;
  if (schema) {
    source.system = schema.clean(source.system);
    schema.validate(source.system, `${type}.system`);
  }
  return deepClone(source);
}

const idOf = (value: unknown) => (value && typeof value === "object" && "id" in value ? value.id : value);
