import { isDetailLabel } from "../../rules/setting/factions.ts";
import { PARAMETER_COUNT } from "../../rules/setting/model.ts";
import { diceIn } from "../text/dice.ts";
import { headsRecords, type Heading } from "../text/headings.ts";
import { plainText } from "../text/inline.ts";
import { textsOf } from "../text/lines.ts";
import { usualLabel } from "./details.ts";
import { isBlank } from "./grid-rows.ts";

/** A grid of factions or ready characters is known by its labels: a name, then details such as "Flaw", one of each. */

const FACTION = /^(?:faction(?: name)?|фракция|название фракции)$/i;
const CHARACTER = /^(?:character(?: name)?|pc|hero|персонаж|герой|имя персонажа)$/i;
const NAME = /^(?:(?:faction |character )?name|имя(?: персонажа)?|название(?: фракции)?)$/i;
const PERSONAL = /^(?:concept|goal|имя|концепция|цель)$/i;

export const isDetailCell = (cell = "", above?: Heading): boolean => {
  const label = plainText(cell).replace(/:$/, "");
  return isDetailLabel(headsRecords(above) ? usualLabel(label) : label);
};

/** What the rows are. "Name" may be anyone's, so then it is a guess. With a die, the columns may be rolled apart. */
export function recordsUnder(cells: string[]): { heading: string; areFactions: boolean; isGuess: boolean } | undefined {
  const labels = cells.map(plainText);
  const name = [NAME, CHARACTER, FACTION].flatMap((kind) => labels.slice(0, 2).filter((label) => kind.test(label)))[0];
  if (!name || !labels.some((label) => isDetailCell(label)) || labels.some(diceIn)) return undefined;
  const isGuess = !FACTION.test(name) && !CHARACTER.test(name);
  const areFactions = isGuess ? !labels.some((label) => PERSONAL.test(label)) : FACTION.test(name);
  const [factions, people] = /[а-я]/i.test(name) ? ["Фракции", "Готовые персонажи"] : ["Factions", "Ready characters"];
  return { heading: areFactions ? factions : people, areFactions, isGuess };
}

/** A grid's row as a record's name and the rest of it. Four cells of numbers are its parameters. */
export function recordOf(header: string[], cells: string[]): [name: string, rest: string] {
  const all = cells
    .map((text, column) => ({ label: usualLabel(plainText(header[column] ?? ""), text), text }))
    .filter(({ text }) => !isBlank(text));
  const details = all.filter(({ label }) => isDetailLabel(label));
  const plain = all.filter(({ label }) => !isDetailLabel(label));
  const numbers = plain.filter(({ text }) => /^\d+$/.test(text));
  const spread = numbers.length === PARAMETER_COUNT ? numbers : [];
  const told = plain.filter((cell) => !spread.includes(cell));
  const named = told.find(({ label }) => NAME.test(label)) ?? told[0];
  const [name, story] = [named?.text ?? "", textsOf(told.filter((cell) => cell !== named))];
  const parts = [...story, ...details.map(({ label, text }) => `${label}: ${text}`)];
  if (spread.length > 0) parts.push(`Parameters: ${spread.map(({ label, text }) => `${label} ${text}`).join(", ")}`);
  return [name, parts.map((part, place) => (parts[place + 1] ? part.replace(/(?<![.!?…])$/, ".") : part)).join(" ")];
}
