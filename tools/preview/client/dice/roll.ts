import { getProperty, type Data } from "../../shared/data.ts";
import { renderTemplate } from "../apps/templates.ts";
import { applyMode, currentMode, MODE_KEY } from "../documents/visibility.ts";
import { h } from "../dom.ts";
import { boot, classOf } from "../session.ts";
import { strictInstances } from "../strict.ts";
import { Die, OperatorTerm, parse, termFromData, type Term } from "./terms.ts";

const CORE_TEMPLATE = "templates/dice/roll.hbs";

interface RenderOptions {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

export class Roll {
  static CHAT_TEMPLATE = CORE_TEMPLATE;
  terms: Term[];
  _evaluated = false;
  _total: number | undefined = undefined;

  constructor(
    formula = "",
    public data: Data = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    const filled = formula.replace(/@([\w.]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0)));
    this.terms = filled ? parse(filled) : [];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (diceConfig.rolls[0] ?? Roll)(formula, data, options);
  }

  static fromData(data: Data): Roll {
    const Class = diceConfig.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)}: it is not in CONFIG.Dice.rolls.`);
    const roll = new Class(String(data.formula), {}, data.options as Data);
    roll.terms = (data.terms as Data[]).map(termFromData);
    roll._evaluated = Boolean(data.evaluated);
    roll._total = data.total as number | undefined;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula() {
    return this.terms.map(({ formula }) => formula).join("");
  }
  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }
  get total() {
    return this._total;
  }

  async evaluate({ allowInteractive = true } = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    for (const die of this.dice) await die.evaluate(allowInteractive);
    const summands: number[] = [];
    let factor = 1;
    for (const term of this.terms) {
      if (!(term instanceof OperatorTerm)) {
        summands.push(factor * term.total);
        factor = 1;
      } else if (term.operator === "*") factor = summands.pop() ?? 1;
      else if (term.operator === "-") factor = -factor;
    }
    this._total = summands.reduce((sum, summand) => sum + summand, 0);
    return this;
  }

  roll(options?: { allowInteractive?: boolean }) {
    return this.evaluate(options);
  }

  toJSON() {
    const { options, formula, terms, total } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: this._evaluated };
  }

  async toMessage(given: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const mode = (options[MODE_KEY] as string | undefined) ?? currentMode();
    const data = applyMode({ author: boot.userId, content: String(this.total), ...given, rolls: [this] }, mode);
    const Message = classOf("ChatMessage");
    return create ? Message.create(data) : new Message(data).toObject();
  }

  async getTooltip(): Promise<string> {
    const faces = this.dice.flatMap(({ values, faces }) =>
      values.map((v) => h("li", { class: `roll d${faces}` }, `${v}`)),
    );
    return h("ol", { class: "dice-rolls" }, ...faces).outerHTML;
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: RenderOptions = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: boot.userId, tooltip: "", total: "?" };
    const { formula, total } = this;
    return {
      formula,
      flavor: flavor ?? this.options.flavor,
      user: boot.userId,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render(options: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    const template = options.template ?? (this.constructor as typeof Roll).CHAT_TEMPLATE;
    const context = await this._prepareChatRenderContext(options);
    if (template !== CORE_TEMPLATE) return renderTemplate(template, context);
    const formula = h("div", { class: "dice-formula" }, String(context.formula));
    const total = h("div", { class: "dice-total" }, String(context.total));
    return `<div class="dice-roll">${formula.outerHTML}${String(context.tooltip)}${total.outerHTML}</div>`;
  }
}
strictInstances(Roll);

export const diceConfig = { rolls: [Roll] };
