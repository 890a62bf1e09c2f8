import { h, inert } from "../dom.ts";
import { i18n } from "../i18n.ts";

const DELAY_MS = 500;

/** Shows `data-tooltip` under the pointer. As in Foundry, it is a string's key or HTML. */
export function buildTooltip(): HTMLElement {
  const tooltip = h("aside", { id: "tooltip", class: "preview-note", role: "tooltip", hidden: true });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hide = () => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  addEventListener("pointerdown", hide);
  addEventListener("pointerover", ({ target }) => {
    hide();
    const holder = target instanceof Element && target.closest<HTMLElement>("[data-tooltip]");
    if (!holder) return;
    timer = setTimeout(() => {
      const { left, bottom } = holder.getBoundingClientRect();
      tooltip.replaceChildren(inert(i18n.localize(holder.dataset.tooltip ?? "")));
      Object.assign(tooltip.style, { left: `${Math.min(left, innerWidth - 280)}px`, top: `${bottom + 4}px` });
      tooltip.hidden = !holder.isConnected;
    }, DELAY_MS);
  });
  return tooltip;
}
