import { escape as escapeHtml } from "html-escaper";
import { SYSTEM } from "../system-id.ts";
import type { Input } from "./fields.ts";
import type { Content, Control, Part } from "./parts.ts";

/** Turns parts into HTML, and notes the closures behind their buttons and fields. */

export interface Rendered {
  /** Of each top-level part. */
  html: string[];
  controls: Map<string, Control>;
  inputs: Map<string, Input>;
}

let drawPart: (part: Part) => string = () => "";
let loading: Promise<unknown> = Promise.resolve();
let current: Omit<Rendered, "html"> = { controls: new Map(), inputs: new Map() };

const isList = (content: Content): content is readonly Content[] => Array.isArray(content);

function drawEach(content: Content): string[] {
  if (!content) return [];
  return isList(content) ? content.flatMap(drawEach) : [drawPart(content).trim()].filter(Boolean);
}

const attributes = (values: Record<string, string | boolean | undefined | null>) =>
  new Handlebars.SafeString(
    Object.entries(values)
      .flatMap(([name, value]) => (value === undefined || value === null ? [] : `${name}="${escapeHtml(`${value}`)}"`))
      .join(" "),
  );

/** Foundry reads a tooltip as HTML, and ours may hold a player's words. */
const tooltip = (words?: string) => ({ "data-tooltip": words ? escapeHtml(words) : null });

const partialName = (template: string) => `${SYSTEM}/${template}`;

/** A template sets every helper up anew at each call, and a partial does not. So one block draws all parts. */
async function loadPartials(): Promise<void> {
  const paths = TEMPLATE_NAMES.map((name) => [partialName(name), `systems/${SYSTEM}/templates/${name}.hbs`] as const);
  await foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
  Handlebars.registerHelper("graniDrawer", ({ fn }: Handlebars.HelperOptions) => void (drawPart = fn));
  Handlebars.registerHelper("graniPartial", partialName);
  Handlebars.compile("{{#graniDrawer}}{{> (graniPartial template)}}{{/graniDrawer}}")({});
}

export function loadTemplates(): void {
  Handlebars.registerHelper("graniTooltip", (words: string) => attributes(tooltip(words)));
  Handlebars.registerHelper("graniParts", (content: Content) => new Handlebars.SafeString(drawEach(content).join("")));
  Handlebars.registerHelper("graniControl", (control: Control) => {
    current.controls.set(control.key, control);
    return attributes({
      type: "button",
      "data-control": control.key,
      // Not `disabled`: the button keeps the focus, and a click on it gives the reason.
      "aria-disabled": control.disabled ? true : null,
      "aria-pressed": control.pressed,
      "aria-label": control.title,
      "aria-description": control.disabled || null,
      ...tooltip(control.disabled || control.title),
      draggable: control.drag && true,
    });
  });
  Handlebars.registerHelper("graniInput", (input: Input) => {
    current.inputs.set(input.key, input);
    return attributes({ "data-control": input.key });
  });

  loading = loadPartials();
}

export const templatesLoaded = (): Promise<unknown> => loading;

export function render(content: Content): Rendered {
  current = { controls: new Map(), inputs: new Map() };
  return { html: drawEach(content), ...current };
}
