/** Foundry's data fields, each carrying the plain type of its value. */

export interface Field<Value> {
  create: () => foundry.data.fields.DataField.Any;
  /** Never set: it only carries the type. */
  value?: Value;
}

export type Fields = Record<string, Field<unknown>>;
export type ValuesOf<Shape extends Fields> = { [Name in keyof Shape]: Shape[Name] extends Field<infer V> ? V : never };

const kinds = () => foundry.data.fields;

export const createFields = (shape: Fields): foundry.data.fields.DataSchema =>
  Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, field.create()]));

export const integer = (initial = 0, range: { min?: number; max?: number } = {}): Field<number> => ({
  create: () => new (kinds().NumberField)({ required: true, nullable: false, integer: true, initial, ...range }),
});

export const string = (initial = ""): Field<string> => ({
  create: () => new (kinds().StringField)({ required: true, blank: true, initial }),
});

/** The first choice is the initial one. */
export const oneOf = <const Choice extends string>(choices: readonly Choice[]): Field<Choice> => ({
  create: () => new (kinds().StringField)({ required: true, blank: false, choices: [...choices], initial: choices[0] }),
});

export const boolean = (initial = false): Field<boolean> => ({
  create: () => new (kinds().BooleanField)({ initial }),
});

export const html = (): Field<string> => ({ create: () => new (kinds().HTMLField)({ required: true, blank: true }) });

export const object = <Shape extends Fields>(shape: Shape): Field<ValuesOf<Shape>> => ({
  create: () => new (kinds().SchemaField)(createFields(shape)),
});

/** Always written whole: use `keyed` for anything that is edited entry by entry. */
export const list = <Value>(element: Field<Value>, initial: readonly Value[] = []): Field<Value[]> => ({
  create: () => new (kinds().ArrayField)(element.create(), { initial: () => [...initial] }),
});

/** Keys must hold no dots. Remove an entry with `deletion`. */
export const keyed = <Value>(element: Field<Value>): Field<Record<string, Value>> => ({
  create: () => new (kinds().TypedObjectField)(element.create()),
});
