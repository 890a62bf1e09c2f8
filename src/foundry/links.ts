import { reportingErrors } from "../ui/notify.ts";
import { follow } from "./follow-link.ts";

/** `@Roll[check cunning]{Sneak past}`, `@State[negative Soaked]` and `@Table[Events]` in a journal are buttons. */

const PATTERN = /@(Roll|State|Table)\[([^\]\n]{1,120})\](?:\{([^}\n]{1,200})\})?/g;

async function enricher([, kind = "", target = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const named = kind === "Table" ? target : target.replace(/^\S+\s+/, "");
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "grani-roll-link",
    textContent: label ?? named,
  });
  Object.assign(button.dataset, { kind, target });
  return button;
}

export function registerLinks(): void {
  CONFIG.TextEditor.enrichers.push({ pattern: PATTERN, enricher });
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest<HTMLElement>(".grani-roll-link");
    if (button) void reportingErrors(() => follow(button.dataset.kind ?? "", button.dataset.target ?? ""));
  });
}
