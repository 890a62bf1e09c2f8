import { button, h, iconButton, inert, withHtml } from "../dom.ts";
import { words } from "../shell/words.ts";

/** Stands in for Foundry's rich-text editor. It builds its own children, and takes its value from the attribute once. */
export class ProseMirror extends HTMLElement {
  static observedAttributes = ["disabled"];
  #value: string | undefined;
  #enriched = "";
  #editor: HTMLElement | null = null;

  get name() {
    return this.getAttribute("name") ?? "";
  }
  get value() {
    return this.#editor?.innerHTML ?? this.#value ?? "";
  }
  set value(html: string) {
    this.#value = html;
  }
  get open() {
    return !!this.#editor;
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback() {
    if (this.#value === undefined) {
      this.#value = this.getAttribute("value") ?? "";
      this.#enriched = this.innerHTML;
      this.removeAttribute("value");
    }
    this.classList.add("editor", "prosemirror");
    this.#show(!this.hasAttribute("toggled"));
  }

  /** Taking the element out of the page closes the editor, and saves what it held. */
  disconnectedCallback() {
    if (this.#editor) this.#commit();
    this.#editor = null;
  }

  attributeChangedCallback() {
    for (const control of this.querySelectorAll("button")) control.disabled = this.disabled;
    if (this.#editor) this.#editor.contentEditable = String(!this.disabled);
  }

  save() {
    this.#commit();
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (this.hasAttribute("toggled")) this.#show(false);
  }

  #commit() {
    if (this.value === this.#value) return;
    this.#value = this.value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #show(editing: boolean) {
    const attributes = { class: "editor-content ProseMirror", role: "textbox", "aria-label": words.editor };
    this.#editor = editing ? h("div", attributes, inert(this.#value || "<p></p>")) : null;
    if (this.#editor) {
      if (this.#value) this.#value = this.#editor.innerHTML;
      const menu = h(
        "div",
        { class: "editor-menu" },
        button(words.save, () => this.save(), { "data-action": "save" }),
      );
      this.replaceChildren(menu, h("div", { class: "editor-container" }, this.#editor));
    } else {
      const toggle = iconButton("✎", words.editText, () => (this.#show(true), this.#editor?.focus()), "toggle");
      this.replaceChildren(withHtml(h("div", { class: "editor-content" }), this.#enriched), toggle);
    }
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.attributeChangedCallback();
  }
}
