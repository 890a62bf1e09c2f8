type Attribute = string | number | boolean | undefined | ((event: never) => unknown);
export type Child = Node | string | false | null | undefined;

/** Builds an element. A function under `onclick` and the like becomes a listener; strings stay text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => void value(event as never));
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child): child is Node | string => !!child));
  return element;
}

export const button = (label: string, onclick: () => unknown, attributes: Record<string, Attribute> = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (sign: string, label: string, onclick: () => unknown, classes = "") =>
  button(sign, onclick, { class: `icon ${classes}`, "aria-label": label, title: label });

export function select(
  label: string,
  choices: Record<string, string>,
  chosen: string,
  pick: (value: string) => unknown,
) {
  const options = Object.entries(choices).map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const element: HTMLSelectElement = h(
    "select",
    { "aria-label": label, onchange: () => pick(element.value) },
    ...options,
  );
  return element;
}

export function withHtml<T extends HTMLElement>(element: T, html: string): T {
  element.innerHTML = html;
  return element;
}

/** Strips what could run as code from markup that has not passed through the server. */
export function inert(html: string): DocumentFragment {
  const { content } = withHtml(h("template"), html);
  for (const element of content.querySelectorAll("*")) {
    if (element.matches("script, style, iframe, object, embed, svg")) element.remove();
    for (const { name, value } of Array.from(element.attributes)) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return content;
}
