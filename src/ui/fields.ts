import { t } from "./i18n.ts";
import { button, cluster, part, type Button, type Input, type Part } from "./parts.ts";

/** Inputs. Spread a draft into one, or give it a `value` and an `onChange` that saves. */

export interface Field<Value> {
  key: string;
  label: string;
  value: Value;
  /** Without it the field is read-only. */
  onChange?: (value: Value) => unknown;
  /** Calls `onChange` on every keystroke, and not only on leaving the field. */
  live?: boolean;
  hint?: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
}

interface TextField extends Field<string> {
  placeholder?: string;
  maxLength?: number;
}

const input = <Value>(field: Field<Value>, commit: Input["commit"]) => ({
  ...field,
  readOnly: !field.onChange,
  commit,
});

export const textInput = (
  field: TextField & Pick<Input, "onEnter" | "problem" | "allowsChatCommands"> & { large?: boolean },
): Part => part("parts/input", { ...input(field, (raw) => field.onChange?.(raw)), text: field.value });

export function whyTooLong({ label, maxLength: max = Infinity }: Input, { length }: string): string | null {
  return length > max ? t("core.field.tooLong", { label, max, length }) : null;
}

/** A `problem` for a field that must hold something. */
export const whyBlank = (raw: string): string | null => (raw.trim() ? null : t("core.field.empty"));

export const textArea = (
  field: TextField & Pick<Input, "allowsChatCommands" | "onKeyDown" | "onPaste"> & { rows?: number },
): Part =>
  part("parts/textarea", { ...input(field, (raw) => field.onChange?.(raw)), text: field.value, rows: field.rows ?? 2 });

/** Whole numbers only. Anything else gets a message, and the old value stays. */
export function numberInput(field: Field<number> & { min: number; max: number }): Part {
  const { label, min, max } = field;
  const typedIn = (raw: string) => raw.trim().replace(/^[−–]/, "-");
  const problem = (raw: string) => {
    const value = Number(typedIn(raw));
    const fits = /^[-+]?\d+$/.test(typedIn(raw)) && value >= min && value <= max;
    return fits ? null : t("core.field.wholeNumber", { label, min, max });
  };
  const commit = (raw: string) => field.onChange?.(Number(typedIn(raw)));
  return part("parts/input", { ...input(field, commit), problem, live: false, numeric: true, signed: min < 0 });
}

export const check = (field: Field<boolean>): Part =>
  part(
    "parts/check",
    input(field, (raw) => field.onChange?.(raw === "true")),
  );

export interface Option<Value> {
  value: Value;
  label: string;
}

export function select<Value extends string | number>(
  field: Field<Value> & { options: readonly (Option<Value> & { disabled?: boolean })[] },
): Part {
  const commit = (raw: string) => {
    const chosen = field.options.find(({ value }) => String(value) === raw);
    return chosen && field.onChange?.(chosen.value);
  };
  const options = field.options.map((option) => ({ ...option, selected: option.value === field.value }));
  return part("parts/select", { ...input(field, commit), options });
}

type Choices<Value> = { options: readonly (Option<Value> & Pick<Button, "disabled" | "hint">)[]; wide?: boolean };

function toggles<Value>(
  field: Pick<Field<unknown>, "key" | "label" | "hideLabel" | "hint"> & Choices<Value>,
  isPressed: (value: Value) => boolean,
  press: (value: Value) => unknown,
): Part {
  const buttons = field.options.map(({ value, ...option }) =>
    button({
      ...option,
      key: `${field.key}-${String(value)}`,
      style: field.wide ? "wide" : "small",
      pressed: isPressed(value),
      run: () => press(value),
    }),
  );
  return part("parts/choice", { ...field, options: cluster(buttons) });
}

/** One of a few, each a single click away. Buttons, since radios in copies of one card would share a group. */
export const choice = <Value extends string | number>(field: Field<Value> & Choices<Value>): Part =>
  toggles(
    field,
    (value) => value === field.value,
    (value) => field.onChange?.(value),
  );

/** Any of a few. */
export const multiChoice = <Value extends string | number>(field: Field<Value[]> & Choices<Value>): Part =>
  toggles(
    field,
    (value) => field.value.includes(value),
    (value) =>
      field.onChange?.(field.value.includes(value) ? field.value.filter((v) => v !== value) : [...field.value, value]),
  );
