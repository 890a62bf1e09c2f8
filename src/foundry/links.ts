import { reportingErrors } from "../ui/notify.ts";
import { untyped } from "../world/casts.ts";
import { follow } from "./follow-link.ts";

/** `@Roll[check cunning]{Sneak past}`, `@State[negative Soaked]` and `@Table[Events]` in a journal are links. */

const PATTERN = /@(Roll|State|Table)\[([^\]\n]{1,120})\](?:\{([^}\n]{1,200})\})?/g;

/** Not a `<button>`, which Foundry gives a line of its own, and may disable for an Observer. */
async function enricher([, kind = "", target = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const named = kind === "Table" ? target : target.replace(/^\S+\s+/, "");
  const link = Object.assign(document.createElement("a"), {
    className: "grani-roll-link",
    role: "button",
    tabIndex: 0,
    textContent: label ?? named,
  });
  Object.assign(link.dataset, { kind, target });
  return link;
}

/** Each link listens for itself, since a window that Foundry 14 has detached is another document. */
function onRender(element: HTMLElement): void {
  const link = element.querySelector("a");
  if (!link) return;
  const run = () => void reportingErrors(() => follow(link.dataset.kind ?? "", link.dataset.target ?? ""));
  // Assigned and not added: this runs again whenever the element is moved.
  link.onclick = ({ detail: clicks }) => {
    if (clicks <= 1) run();
  };
  link.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) run();
  };
}

export function registerLinks(): void {
  // Foundry's types lack `id` and `onRender`, which its API documents.
  CONFIG.TextEditor.enrichers.push(untyped({ id: "grani.link", pattern: PATTERN, enricher, onRender }));
}
