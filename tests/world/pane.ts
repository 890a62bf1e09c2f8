import { unescape } from "html-escaper";

export const textOf = (html) =>
  unescape(
    html
      .replace(/<button class="grani-name"[^>]*>([^<]*)<\/button>/g, "$1")
      .replace(/<\/?(?:b|i|em|strong|u|s|a)\b[^>]*>/g, "")
      .replace(/<[^>]*>/g, " ")
      .replaceAll("&#x27;", "'")
      .replaceAll("&#x3D;", "="),
  )
    .replace(/[ \n\t]+/g, " ")
    .trim();

/** Some of a tab's screen, drawn afresh for every question. A key also finds the first control whose key starts with it. */
export class Pane {
  /** With a `name`, it keeps what is left unsaved in its text fields, as a view does. `putOff` is a view's too. */
  constructor(
    private readonly tab,
    private readonly present,
    private readonly name = null,
    private readonly putOff = (_control) => false,
  ) {}

  private get unsaved() {
    const { src, unsaved } = this.tab;
    if (this.name && !unsaved.has(this.name)) unsaved.set(this.name, new src["ui/unsaved"].Unsaved(this.name));
    return unsaved.get(this.name);
  }

  /** Its `html`, `controls` and `inputs` as they are now, for several questions at once. */
  draw() {
    const drawn = this.tab.src["ui/render"].render(this.present());
    return this.unsaved?.withOffers(drawn) ?? drawn;
  }

  get html() {
    return this.draw().html;
  }

  get text() {
    return textOf(this.html);
  }

  /** Of buttons and fields. */
  keys(prefix = "") {
    const { controls, inputs } = this.draw();
    return [...controls.keys(), ...inputs.keys()].filter((key) => key.startsWith(prefix));
  }

  has(key) {
    return this.keys(key).length > 0;
  }

  /** The button as its view made it: `label`, `hint`, `disabled`, `pressed`. */
  button(key) {
    return this.find("controls", key);
  }

  /** The field as its view made it: `label`, `value`, `readOnly`. */
  field(key) {
    return this.find("inputs", key);
  }

  /** The buttons whose keys start so, and which are not disabled. */
  usable(prefix) {
    return [...this.draw().controls.values()].filter(({ key, disabled }) => key.startsWith(prefix) && !disabled);
  }

  start(control) {
    void this.tab.src["ui/notify"].reportingErrors(() => this.putOff(control) || control.run());
  }

  /** Starts what the button does, and waits for nothing. */
  click(key) {
    const button = this.button(key);
    if (button.disabled) throw new Error(`${this.tab.name} cannot press "${key}": ${button.disabled}`);
    this.start(button);
  }

  /** Clicks, and lets the table come to rest. */
  async press(key) {
    this.click(key);
    await this.tab.table.settle();
  }

  /** Fills a field of any kind and leaves it, and waits for nothing. */
  type(key, value) {
    const { problem, commit, live, template } = this.field(key);
    if (this.unsaved && !live && /input|textarea/.test(template)) {
      this.startTyping(key, value);
      return this.leaveFields();
    }
    const { refuse, reportingErrors } = this.tab.src["ui/notify"];
    const reason = problem?.(String(value));
    void reportingErrors(() => (reason ? refuse(reason) : commit(String(value))));
  }

  /** Types in a text field that saves on leaving, and stays in it. */
  startTyping(key, value) {
    const field = this.field(key);
    this.unsaved.type(field.key, String(value));
  }

  leaveFields() {
    this.draw();
    for (const key of this.unsaved.activeKeys())
      void this.tab.src["ui/notify"].reportingErrors(() => this.unsaved.save(key));
  }

  /** What a text field shows, saved or not. */
  shownIn(key) {
    const field = this.field(key);
    return this.unsaved?.texts().get(field.key) ?? field.value;
  }

  /** Types, and lets the table come to rest. */
  async fill(key, value) {
    this.type(key, value);
    await this.tab.table.settle();
  }

  private find(kind, key) {
    const all = this.draw()[kind];
    const found = all.get(key) ?? [...all].find(([other]) => other.startsWith(key))?.[1];
    if (!found) throw new Error(`${this.tab.name} sees no "${key}" among: ${[...all.keys()].join(", ")}`);
    return found;
  }
}
