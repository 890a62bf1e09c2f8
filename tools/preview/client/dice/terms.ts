import type { Data } from "../../shared/data.ts";
import { obtainFaces } from "./faces.ts";

interface Result {
  result: number;
  active: boolean;
  exploded?: boolean;
}

const MOST_DICE = 999;

export class Die {
  readonly options: Data;
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[];
  readonly results: Result[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options = {} }: Partial<Die> = {}) {
    if (number > MOST_DICE || faces < 1) throw new Error(`Cannot roll ${number}d${faces}.`);
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this.options = options;
  }

  get formula() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  /** Dice added by explosions go to the end of the results. */
  async evaluate(interactive: boolean): Promise<void> {
    const add = async (count: number) => {
      const faces = await obtainFaces(count, this.faces, interactive);
      this.results.push(...faces.map((result) => ({ result, active: true })));
    };
    await add(this.number);
    const explosion = /^x(o?)(>=|=)?(\d*)$/.exec(this.modifiers[0] ?? "");
    if (!explosion) return;
    const [, once, comparison, digits] = explosion;
    const target = Number(digits || this.faces);
    for (const [index, die] of this.results.entries()) {
      if (once && index >= this.number) break;
      if (index > MOST_DICE) throw new Error("Too many dice exploded.");
      if (comparison === ">=" ? die.result < target : die.result !== target) continue;
      die.exploded = true;
      await add(1);
    }
  }

  toJSON() {
    const { number, faces, modifiers, results, options } = this;
    return { class: "Die", options, evaluated: results.length > 0, number, faces, modifiers, results };
  }
}

export class NumericTerm {
  readonly number: number;

  constructor({ number }: { number: number }) {
    this.number = number;
  }
  get formula() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
  toJSON() {
    return { class: "NumericTerm", options: {}, evaluated: true, number: this.number };
  }
}

export class OperatorTerm {
  readonly operator: string;

  constructor({ operator }: { operator: string }) {
    this.operator = operator;
  }
  get formula() {
    return ` ${this.operator} `;
  }
  toJSON() {
    return { class: "OperatorTerm", options: {}, evaluated: true, operator: this.operator };
  }
}

export type Term = Die | NumericTerm | OperatorTerm;

export function termFromData(data: Data): Term {
  if (data.class === "Die") return new Die(data);
  if (data.class === "NumericTerm") return new NumericTerm({ number: Number(data.number) });
  if (data.class === "OperatorTerm") return new OperatorTerm({ operator: String(data.operator) });
  throw new Error(`The preview has no roll term "${String(data.class)}".`);
}

export function parse(formula: string): Term[] {
  const tokens = formula.split(/([-+*])/).map((token) => token.trim());
  if (!tokens.at(-1)) throw new Error(`The formula "${formula}" is unfinished.`);
  return tokens.filter(Boolean).map((token) => {
    if (["+", "-", "*"].includes(token)) return new OperatorTerm({ operator: token });
    if (/^\d+$/.test(token)) return new NumericTerm({ number: Number(token) });
    const [, count, faces, modifier] = /^(\d*)d(\d+)(xo?(?:(?:>=|=)?\d+)?)?$/i.exec(token) ?? [];
    if (!faces) throw new Error(`The preview cannot roll "${token}": it knows NdM, x, xo, +, - and *.`);
    return new Die({ number: Number(count || 1), faces: Number(faces), modifiers: modifier ? [modifier] : [] });
  });
}
