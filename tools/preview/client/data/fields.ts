import { asData, deepClone, isPlain, mapValues, type Data } from "../../shared/data.ts";

interface Options {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  validate?(value: unknown): boolean | void;
  min?: number;
  max?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
  validateKey?(key: string): boolean | void;
}

/** Cleaning casts, trims, clamps and fills in what is missing; validation then throws on what is still wrong. */
export abstract class DataField {
  readonly options: Options;

  constructor(options: Options = {}, defaults: Options = {}) {
    this.options = { required: false, nullable: false, ...defaults, ...options };
  }

  protected abstract cast(value: unknown): unknown;
  protected abstract problem(value: unknown, path: string): string | false | void;

  protected empty(): unknown {
    return this.options.nullable ? null : undefined;
  }

  getInitialValue(): unknown {
    const { initial, required } = this.options;
    if (initial !== undefined) return typeof initial === "function" ? initial({}) : deepClone(initial);
    return required ? this.empty() : undefined;
  }

  clean(value: unknown): unknown {
    if (value === null && this.options.nullable) return null;
    const given = value ?? this.getInitialValue();
    return given === undefined || given === null ? given : this.cast(given);
  }

  validate(value: unknown, path: string): void {
    const { required, nullable } = this.options;
    let problem;
    if (value === undefined) problem = required && "may not be undefined";
    else if (value === null) problem = !nullable && "may not be null";
    else problem = this.problem(value, path) || (this.options.validate?.(value) === false && "is not valid");
    if (problem) throw new Error(`${path}: ${problem}`);
  }

  protected unlisted(value: string | number): string | false {
    const { choices } = this.options;
    const listed = typeof choices === "function" ? choices() : choices;
    if (!listed) return false;
    return !(Array.isArray(listed) ? listed.includes(value) : value in listed) && `${value} is not a valid choice`;
  }
}

export class BooleanField extends DataField {
  constructor(options?: Options) {
    super(options, { required: true, initial: false });
  }

  protected cast(value: unknown) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected problem() {}
}

export class NumberField extends DataField {
  constructor(options?: Options) {
    super(options, { nullable: true });
  }

  protected cast(value: unknown) {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected problem(value: number) {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.options.positive && value <= 0 ? "must be a positive number" : this.unlisted(value);
  }
}

export class StringField extends DataField {
  constructor(options: Options = {}, defaults: Options = {}) {
    super(options, { blank: !options.choices, trim: true, ...defaults });
  }

  protected override empty() {
    return this.options.blank ? "" : super.empty();
  }

  protected cast(value: unknown) {
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected problem(value: string) {
    return value === "" ? !this.options.blank && "may not be a blank string" : this.unlisted(value);
  }
}

export class HTMLField extends StringField {
  constructor(options?: Options) {
    super(options, { required: true });
  }
}

export class ObjectField extends DataField {
  constructor(options?: Options) {
    super(options, { required: true });
  }

  protected override empty() {
    return {};
  }

  protected cast(value: unknown): Data {
    return asData(value);
  }

  protected problem(_value: Data, _path: string) {}
}

export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options?: Options,
  ) {
    super(options);
  }

  protected override cast(value: unknown) {
    const entries = Object.entries(asData(value)).filter(([key]) => this.options.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(entries), (entry) => this.element.clean(entry));
  }

  protected override problem(value: Data, path: string) {
    for (const [key, entry] of Object.entries(value)) this.element.validate(entry, `${path}.${key}`);
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Record<string, DataField>,
    options?: Options,
  ) {
    super(options);
  }

  protected override cast(value: unknown) {
    const cleaned = Object.entries(this.fields).map(([key, field]) => [key, field.clean(asData(value)[key])] as const);
    return Object.fromEntries(cleaned.filter(([, entry]) => entry !== undefined));
  }

  protected override problem(value: Data, path: string) {
    for (const [key, field] of Object.entries(this.fields)) field.validate(value[key], `${path}.${key}`);
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options?: Options,
  ) {
    super(options, { required: true });
  }

  protected override empty() {
    return [];
  }

  protected cast(value: unknown) {
    const list: unknown[] = Array.isArray(value) ? value : isPlain(value) ? Object.values(value) : [value];
    return list.map((entry) => this.element.clean(entry));
  }

  protected problem(value: unknown[], path: string) {
    const { min = 0, max = Infinity } = this.options;
    value.forEach((entry, index) => this.element.validate(entry, `${path}.${index}`));
    return (value.length < min || value.length > max) && `must have from ${min} to ${max} elements`;
  }
}
