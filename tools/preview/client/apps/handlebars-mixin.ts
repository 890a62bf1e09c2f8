import type { Data } from "../../shared/data.ts";
import { h, withHtml } from "../dom.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { renderTemplate } from "./templates.ts";

type Parts = Record<string, { template: string }>;

/** Draws each of `PARTS` from its template, and replaces it whole. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    override _configureRenderOptions(options: RenderOptions) {
      super._configureRenderOptions(options);
      options.parts ??= Object.keys(this.#parts);
    }

    override async _renderHTML(context: Data, { parts }: RenderOptions) {
      const drawn: Record<string, Element> = {};
      for (const id of parts as string[]) {
        const { children } = withHtml(h("div"), await renderTemplate(this.#parts[id]?.template ?? id, context));
        if (!children[0] || children[1]) throw new Error(`Template part "${id}" must render a single HTML element.`);
        children[0].setAttribute("data-application-part", id);
        drawn[id] = children[0];
      }
      return drawn;
    }

    override _replaceHTML(drawn: unknown, content: HTMLElement, { parts }: RenderOptions) {
      for (const id of parts as string[]) {
        const element = (drawn as Record<string, Element>)[id];
        if (!element) throw new Error(`Template part "${id}" is listed, but was not drawn.`);
        const old = content.querySelector(`[data-application-part="${id}"]`);
        if (old) old.replaceWith(element);
        else content.append(element);
      }
    }

    get #parts(): Parts {
      return (this.constructor as { PARTS?: Parts }).PARTS ?? {};
    }
  };
}
