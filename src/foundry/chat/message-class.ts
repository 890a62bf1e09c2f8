import { offerFocus } from "../view/focus.ts";
import { templatesLoaded } from "../view/render.ts";
import { View } from "../view/view.ts";
import { redrawFocused, type Need } from "../view/refresh.ts";
import { CardElement } from "./card-element.ts";
import { isNewestShown, noteShown, readCard, type Card, type Message } from "./cards.ts";

const plainText = (html: string) =>
  [...new DOMParser().parseFromString(html.replace(/<br\s*\/?>/g, "\n"), "text/html").body.children]
    .map(({ textContent }) => textContent)
    .join("\n\n");

function showCard(message: Message, { spec, data, thread }: Card): HTMLElement {
  const root = new CardElement();
  root.className = "grani-card";
  const isNewest = () => isNewestShown(thread, message);
  const revision = () => spec.revision?.(data);
  let drawn = { newest: true, revision: revision() };
  const present = () => {
    drawn = { newest: isNewest(), revision: revision() };
    return spec.present(data, { message, newest: drawn.newest, plain: () => plainText(message.content) });
  };
  const need = (): Need => {
    const isLast = thread !== undefined && (drawn.newest || isNewest());
    const isUnchanged = spec.revision && drawn.revision === revision();
    const isAtRest = isUnchanged && drawn.newest === isNewest() && spec.isOver?.(data);
    if ((isLast && !isAtRest) || root.matches(":hover, :focus-within")) return "now";
    return isUnchanged && !isLast ? "none" : "later";
  };
  const view = new View(root, present, need);
  root.onShown = () => {
    // The form and the caret pass from the card before to this one between two keystrokes.
    if (noteShown(message) && drawn.newest) redrawFocused(view);
    offerFocus(root);
  };
  return root;
}

export class GraniMessage extends ChatMessage {
  override async renderHTML(options?: never): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    // A roll that this user may not see keeps Foundry's own mask.
    const card = this.isContentVisible && readCard(this);
    const content = html.querySelector(".message-content");
    if (!card || !content) return html;
    await Promise.all([templatesLoaded(), card.spec.load?.()]);
    content.replaceChildren(showCard(this, card));
    return html;
  }
}
