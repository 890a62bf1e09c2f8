const heights = new WeakMap<Element, number>();
/** Heights are fractions, and scroll positions are not. */
const ROUNDING_PX = 2;

/** Foundry follows the chat's end when a message comes, and knows nothing of a card that grows where it is. */
const growth = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const grown = contentRect.height - (heights.get(target) || contentRect.height);
    heights.set(target, contentRect.height);
    const log = grown > 0 && target.closest(".chat-scroll");
    if (log && log.scrollHeight - log.scrollTop - log.clientHeight <= grown + ROUNDING_PX)
      log.scrollTop = log.scrollHeight;
  }
});

/** Foundry never says when it puts a card on the page, but a custom element is told. */
export class CardElement extends HTMLElement {
  onShown?: () => void;

  connectedCallback(): void {
    growth.observe(this);
    this.onShown?.();
  }

  disconnectedCallback(): void {
    growth.unobserve(this);
  }
}

export const defineCardElement = (): void => customElements.define("grani-card", CardElement);
