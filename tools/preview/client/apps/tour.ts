import { button, h } from "../dom.ts";
import { i18n } from "../i18n.ts";
import { words } from "../shell/words.ts";

interface Step {
  selector: string;
  title: string;
  content: string;
}

/** Shows each step beside what it points at. */
export class Tour {
  static #active: Tour | null = null;
  currentStep: Step | null = null;
  #note: HTMLElement | null = null;

  constructor(readonly config: { id: string; title: string; display?: boolean; steps: Step[] }) {}

  static get tourInProgress() {
    return Tour.#active !== null;
  }
  get id() {
    return this.config.id;
  }
  get canStart() {
    return true;
  }

  start() {
    Tour.#active = this;
    return this.progress(0);
  }

  exit(): void {
    this.#note?.remove();
    Tour.#active = null;
  }

  async progress(index: number): Promise<void> {
    const step = this.config.steps[index];
    if (!step) return this.exit();
    this.currentStep = step;
    await this._preStep();
    const target = document.querySelector(step.selector);
    if (!target?.checkVisibility()) throw new Error(`The tour points at ${step.selector}, which is not on the screen.`);
    const { left, top } = target.getBoundingClientRect();
    const next = button(words.ok, () => this.progress(index + 1));
    const style = `left: ${left}px; top: ${Math.min(top, innerHeight - 220)}px`;
    this.#note?.remove();
    this.#note = h(
      "aside",
      { class: "tour preview-note", style },
      h("h3", {}, i18n.localize(step.title)),
      h("p", {}, i18n.localize(step.content)),
      next,
    );
    document.body.append(this.#note);
  }

  async _preStep(): Promise<void> {}
}

export const tours = Object.assign(new Map<string, Tour>(), {
  register: (namespace: string, id: string, tour: Tour): void => void tours.set(`${namespace}.${id}`, tour),
});
