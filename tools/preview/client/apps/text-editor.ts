import { asData, type Data } from "../../shared/data.ts";
import { fromUuid } from "../documents/uuid.ts";
import { h, withHtml } from "../dom.ts";

const LINK = /(@UUID\[[^\]]+\](?:\{[^}]+\})?|\[\[[^\]]+\]\])/;

interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray) => Promise<HTMLElement>;
  onRender?: (element: HTMLElement) => unknown;
}

export const enrichers: Enricher[] = [];

/** Wraps what an enricher with `onRender` has made, and calls that each time it is put on a page. */
export class EnrichedContent extends HTMLElement {
  connectedCallback() {
    enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

function wrapped(enricher: string, made: HTMLElement): HTMLElement {
  const wrapper = new EnrichedContent();
  wrapper.setAttribute("enricher", enricher);
  wrapper.append(made);
  return wrapper;
}

async function applyEnrichers(text: Text): Promise<void> {
  for (const { id, pattern, enricher, onRender } of enrichers) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      const made = await enricher(match);
      found.replaceWith(id && onRender ? wrapped(id, made) : made);
    }
  }
}

async function enrichPiece(piece: string): Promise<Node | string> {
  // Foundry would roll this. Marking it shows where a player's text was taken for markup.
  if (/^\[\[[^\]]+\]\]$/.test(piece)) return h("a", { class: "inline-roll" }, piece.slice(2, -2));
  const [, uuid, label] = /^@UUID\[([^\]]+)\](?:\{([^}]+)\})?$/.exec(piece) ?? [];
  if (!uuid) return piece;
  const target = await fromUuid(uuid);
  const attributes = { draggable: "true", "data-link": "", "data-uuid": uuid, "data-type": target?.documentName };
  return h("a", { class: `content-link${target ? "" : " broken"}`, ...attributes }, label ?? target?.name ?? uuid);
}

/** Makes links and hides secrets. Like Foundry's, it does not clean what it is given. */
export async function enrichHTML(html: string | undefined, { secrets = false } = {}): Promise<string> {
  const template = withHtml(h("template"), html ?? "");
  if (!secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) await applyEnrichers(text);
  for (const text of texts.filter(({ data }) => LINK.test(data))) {
    text.replaceWith(...(await Promise.all(text.data.split(LINK).map(enrichPiece))));
  }
  return template.innerHTML;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

const linkAt = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>("a[data-link]")?.dataset : undefined;

addEventListener("click", (event) => {
  const uuid = linkAt(event)?.uuid;
  if (!uuid) return;
  void fromUuid(uuid).then((target) => (target?.sheet ?? target?.parent?.sheet)?.render({ force: true }));
});

addEventListener("dragstart", (event) => {
  const link = linkAt(event);
  if (link) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: link.type, uuid: link.uuid }));
});
