import { trusted } from "../casts.ts";
import { offerFocus } from "../view/focus.ts";
import { templatesLoaded } from "../view/render.ts";
import { View } from "../view/view.ts";
import { cardsOf, readCard, type Message } from "./cards.ts";

const plainText = (html: string) =>
  [...new DOMParser().parseFromString(html.replaceAll("<br>", "\n"), "text/html").body.children]
    .map(({ textContent }) => textContent)
    .join("\n\n");

export class GraniMessage extends ChatMessage {
  override async renderHTML(options?: never): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const message = trusted<Message>(this);
    // A roll that this user may not see keeps Foundry's own mask.
    const card = message.isContentVisible && readCard(message);
    const content = html.querySelector(".message-content");
    if (!card || !content) return html;

    await Promise.all([templatesLoaded(), card.spec.load?.()]);
    const root = html.ownerDocument.createElement("div");
    root.className = "grani-card";
    content.replaceChildren(root);
    const isNewest = () => (cardsOf(card.thread ?? "").at(-1)?.message.id ?? message.id) === message.id;
    const revision = () => card.spec.revision?.(card.data);
    let drawn = { newest: true, revision: revision() };
    const present = () => {
      drawn = { newest: isNewest(), revision: revision() };
      return card.spec.present(card.data, { message, newest: drawn.newest, plain: () => plainText(message.content) });
    };
    new View(root, present, () => {
      const isLast = card.thread !== undefined && (drawn.newest || isNewest());
      const isUnchanged = card.spec.revision && drawn.revision === revision();
      const isAtRest = isUnchanged && drawn.newest === isNewest() && card.spec.isOver?.(card.data);
      if ((isLast && !isAtRest) || root.matches(":hover, :focus-within")) return "now";
      return isUnchanged && !isLast ? "none" : "later";
    });
    // By then Foundry has put the card on the page.
    setTimeout(() => offerFocus(root), 50);
    return html;
  }
}
