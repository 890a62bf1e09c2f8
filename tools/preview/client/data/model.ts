import { deepClone, type Data } from "../../shared/data.ts";
import { SchemaField, type DataField } from "./fields.ts";

const schemas = new WeakMap<object, SchemaField>();

export class TypeDataModel {
  declare readonly _source: Data;
  declare readonly parent: unknown;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data = {}, { parent = null }: { parent?: unknown } = {}) {
    const source = this.schema.clean(data) as Data;
    Object.defineProperties(this, { _source: { value: source }, parent: { value: parent } });
    Object.assign(this, deepClone(source));
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof TypeDataModel).schema;
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(..._args: unknown[]): Promise<boolean | void> {}
  async _preUpdate(..._args: unknown[]): Promise<boolean | void> {}
  async _preDelete(..._args: unknown[]): Promise<boolean | void> {}
  _onCreate(..._args: unknown[]): void {}
  _onUpdate(..._args: unknown[]): void {}
  _onDelete(..._args: unknown[]): void {}
}
