import type { Fields, FieldSpec } from "../../play/data/fields.ts";

function createField(spec: FieldSpec): foundry.data.fields.DataField.Any {
  const { fields } = foundry.data;
  switch (spec.kind) {
    case "integer": {
      const { kind: _kind, ...numbers } = spec;
      return new fields.NumberField({ required: true, nullable: false, integer: true, ...numbers });
    }
    case "string":
      return new fields.StringField({ required: true, blank: true, initial: spec.initial });
    case "oneOf":
      return new fields.StringField({
        required: true,
        blank: false,
        choices: [...spec.choices],
        initial: spec.choices[0],
      });
    case "boolean":
      return new fields.BooleanField({ initial: spec.initial });
    case "html":
      return new fields.HTMLField({ required: true, blank: true });
    case "object":
      return new fields.SchemaField(createSchema(spec.shape));
    case "list":
      return new fields.ArrayField(createField(spec.element), { initial: () => [...spec.initial] });
    case "keyed":
      return new fields.TypedObjectField(createField(spec.element));
  }
}

export const createSchema = (shape: Fields): foundry.data.fields.DataSchema =>
  Object.fromEntries(Object.entries(shape).map(([name, spec]) => [name, createField(spec)]));
