import type HandlebarsLibrary from "handlebars";
import { asData, type Data } from "../../shared/data.ts";
import { h } from "../dom.ts";
import { i18n } from "../i18n.ts";

/** Loaded by a script tag, so that it is the same global that a system sees. */
declare const Handlebars: typeof HandlebarsLibrary;

const templates = new Map<string, Promise<HandlebarsTemplateDelegate>>();

async function compile(path: string, id = path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  const template = Handlebars.compile(await response.text(), { preventIndent: true });
  Handlebars.registerPartial(id, template);
  return template;
}

export function getTemplate(path: string, id?: string) {
  const template = templates.get(id ?? path) ?? compile(path, id);
  templates.set(id ?? path, template);
  return template;
}

export const loadTemplates = (paths: string[] | Record<string, string>) =>
  Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );

export const renderTemplate = async (path: string, data: Data = {}): Promise<string> =>
  (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });

// Handlebars passes its own options as the last argument of every helper.
Handlebars.registerHelper({
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  // Foundry marks the result as safe, so a player's text that passes through it is not escaped.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).map(String).join("")),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  localize: (key: unknown, { hash }: { hash: Data }) =>
    Object.keys(hash).length ? i18n.format(String(key), hash) : i18n.localize(String(key)),
  selectOptions(choices: Data | unknown[], { hash }: { hash: Data }) {
    const options = Object.entries(choices).map(([value, choice]) => {
      const label = String(asData(choice).label ?? choice);
      const selected = value === String(hash.selected);
      return h("option", { value, selected }, hash.localize ? i18n.localize(label) : label).outerHTML;
    });
    return new Handlebars.SafeString(options.join(""));
  },
});
