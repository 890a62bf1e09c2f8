/** The fields of stored data, each carrying the plain type of its value. Foundry's models are made from them. */

export type FieldSpec =
  | { kind: "integer"; initial: number; min?: number; max?: number }
  | { kind: "string"; initial: string }
  | { kind: "oneOf"; choices: readonly string[] }
  | { kind: "boolean"; initial: boolean }
  | { kind: "html" }
  | { kind: "object"; shape: Fields }
  | { kind: "list"; element: FieldSpec; initial: readonly unknown[] }
  | { kind: "keyed"; element: FieldSpec };

/** `value` is never set: it only carries the type. */
export type Field<Value> = FieldSpec & { value?: Value };

export interface Fields {
  [name: string]: Field<unknown>;
}

export type ValuesOf<Shape extends Fields> = { [Name in keyof Shape]: Exclude<Shape[Name]["value"], undefined> };

export const integer = (initial = 0, range: { min?: number; max?: number } = {}): Field<number> => ({
  kind: "integer",
  initial,
  ...range,
});

export const string = (initial = ""): Field<string> => ({ kind: "string", initial });

/** The first choice is the initial one. */
export const oneOf = <const Choice extends string>(choices: readonly Choice[]): Field<Choice> => ({
  kind: "oneOf",
  choices,
});

export const boolean = (initial = false): Field<boolean> => ({ kind: "boolean", initial });

export const html = (): Field<string> => ({ kind: "html" });

export const object = <Shape extends Fields>(shape: Shape): Field<ValuesOf<Shape>> => ({ kind: "object", shape });

/** Always written whole: use `keyed` for anything that is edited entry by entry. */
export const list = <Value>(element: Field<Value>, initial: readonly Value[] = []): Field<Value[]> => ({
  kind: "list",
  element,
  initial,
});

/** Keys must hold no dots. */
export const keyed = <Value>(element: Field<Value>): Field<Record<string, Value>> => ({ kind: "keyed", element });
