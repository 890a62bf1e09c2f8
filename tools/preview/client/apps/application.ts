import { deepClone, isPlain, type Data } from "../../shared/data.ts";
import { h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { strictInstances } from "../strict.ts";
import { taskQueue } from "../utils.ts";
import { formValues } from "./form-data.ts";
import { buildFrame, place, type Position } from "./window-frame.ts";

type Action = (event: Event, target: HTMLElement) => unknown;

export interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: "div";
  window: { frame: boolean; positioned: boolean; resizable?: boolean; title: string; contentClasses: string[] };
  actions: Record<string, Action | { handler: Action }>;
  form: {
    handler?(event: Event, form: HTMLElement, data: Data): unknown;
    submitOnChange?: boolean;
    closeOnSubmit?: boolean;
  };
  position: Position;
}

export type RenderOptions = Data & {
  force?: boolean;
  isFirstRender?: boolean;
  window?: { title?: string };
  position?: Position;
};

export const instances = new Map<string, ApplicationV2>();
export const animation = { closingMs: 0 };
let count = 0;
let topLayer = 100;

/** Objects merge and arrays join, from the base class down. */
function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const old = target[key];
    if (Array.isArray(old) && Array.isArray(value)) target[key] = [...new Set([...old, ...value])];
    else target[key] = isPlain(old) && isPlain(value) ? mergeOptions(old, value) : deepClone(value);
  }
  return target;
}

export class ApplicationV2 {
  static RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", contentClasses: [] },
    actions: {},
    form: {},
    position: { width: "auto", height: "auto" },
  };

  readonly options: Options;
  readonly position: Position;
  #state = 0;
  #element: HTMLElement | null = null;
  #frame: Partial<ReturnType<typeof buildFrame>> = {};
  readonly #enqueue = taskQueue();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(given: Data): Options {
    const own = this.#lineage.filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const layers = [...own.reverse().map(({ DEFAULT_OPTIONS }) => DEFAULT_OPTIONS), given];
    return layers.reduce(mergeOptions, { uniqueId: String(++count) }) as Options;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  get element() {
    return this.#element as HTMLElement;
  }
  get form() {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }
  get window() {
    return this.#frame;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === ApplicationV2.RENDER_STATES.RENDERED;
  }

  render(given: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { ...more, force: given } : { ...given };
    return this.#enqueue(() => this.#render(options)).then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirstRender = this.#state <= 0;
    if (this._canRender(options) === false || (isFirstRender && !options.force)) return;
    options.isFirstRender = isFirstRender;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = ApplicationV2.RENDER_STATES.RENDERING;
    try {
      if (isFirstRender) this.#element = await this._renderFrame(options);
      this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? this.element, options);
    } catch (error) {
      this.#state = ApplicationV2.RENDER_STATES.ERROR;
      throw error;
    }
    if (isFirstRender) {
      instances.set(this.id, this);
      this._attachFrameListeners();
      await this._insertElement(this.element);
    }
    this._updateFrame(options);
    this.#state = ApplicationV2.RENDER_STATES.RENDERED;
    if (isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (const { name } of this.#lineage) Hooks.callAll(`render${name}`, this, this.element, context, options);
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = ApplicationV2.RENDER_STATES.CLOSING;
      if (animation.closingMs) await new Promise((resolve) => setTimeout(resolve, animation.closingMs));
      this.element.remove();
      this.#element = null;
      this.#state = ApplicationV2.RENDER_STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      for (const { name } of this.#lineage) Hooks.callAll(`close${name}`, this);
      return this;
    });
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  async minimize(): Promise<void> {
    this.element.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.element.classList.remove("minimized");
  }

  bringToFront(): void {
    if (this.hasFrame) this.element.style.zIndex = String(++topLayer);
  }

  _canRender(_options: RenderOptions): boolean | void {}
  /** The title is read once; later it changes only when a render passes `window.title`. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }
  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: Event, _target: HTMLElement): void {}

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const element = h(tag, { id: this.id, class: [...(this.hasFrame ? ["application"] : []), ...classes].join(" ") });
    if (!this.hasFrame) return element;
    const frame = (this.#frame = buildFrame(this, window.contentClasses));
    element.append(frame.header, frame.content, ...(window.resizable ? [frame.resize] : []));
    return element;
  }

  _updateFrame({ window }: RenderOptions): void {
    if (this.#frame.title && window?.title !== undefined) this.#frame.title.textContent = window.title;
  }

  _insertElement(element: HTMLElement): void | Promise<void> {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _attachFrameListeners(): void {
    const { element, options } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element
      .querySelector(".window-header")
      ?.addEventListener("dblclick", () => void (this.minimized ? this.maximize() : this.minimize()));
    element.addEventListener("click", (event) => {
      const target = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
      if (!target) return;
      const action = options.actions[target.dataset.action ?? ""];
      if (target.dataset.action === "close") void this.close();
      else if (action) (typeof action === "function" ? action : action.handler).call(this, event, target);
      else this._onClickAction(event, target);
    });
    if (!this.form) return;
    element.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    element.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  async _onSubmitForm(config: Options["form"], event: Event): Promise<void> {
    event.preventDefault();
    await config.handler?.call(this, event, this.element, { object: formValues(this.element) });
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: Options["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  get #lineage(): (typeof ApplicationV2)[] {
    const chain = [this.constructor as typeof ApplicationV2];
    while (chain.at(-1) !== ApplicationV2) chain.push(Object.getPrototypeOf(chain.at(-1)) as typeof ApplicationV2);
    return chain;
  }
}
strictInstances(ApplicationV2);
