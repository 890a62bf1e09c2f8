import type { ApplicationV2 } from "./application.ts";

/** Foundry 14's windows in browser windows of their own. */
export const detaching = {
  async detachWindow(this: ApplicationV2): Promise<void> {
    const { document: apart } = open("", "", "popup,width=900,height=760") as Window;
    for (const { href } of document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")) {
      apart.head.append(Object.assign(apart.createElement("link"), { rel: "stylesheet", href }));
    }
    apart.body.className = document.body.className;
    apart.body.append(this.element);
  },

  async renderChild(this: ApplicationV2, child: ApplicationV2): Promise<ApplicationV2> {
    await child.render({ force: true });
    this.element.ownerDocument.body.append(child.element);
    return child;
  },
};
