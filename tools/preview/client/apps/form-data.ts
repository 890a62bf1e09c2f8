import type { Data } from "../../shared/data.ts";

/** The values of a form's named, enabled controls. */
export function formValues(form: HTMLElement): Data {
  const values: Data = {};
  for (const field of form.querySelectorAll<HTMLInputElement>(":is(input, select, textarea, prose-mirror)[name]")) {
    const { type, value, checked } = field;
    if (field.matches(":disabled") || (type === "radio" && !checked)) continue;
    const number = value === "" ? null : Number(value);
    values[field.getAttribute("name") ?? ""] = type === "checkbox" ? checked : type === "number" ? number : value;
  }
  return values;
}
