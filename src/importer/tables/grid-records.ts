import { isDetailLabel } from "../../rules/setting/factions.ts";
import { diceIn } from "../text/dice.ts";
import { headsRecords, readHeading, type Heading } from "../text/headings.ts";
import { plainText } from "../text/inline.ts";
import { usualLabel } from "./details.ts";

/** A grid of factions or ready characters is known by its labels: a name, then details such as "Flaw", one of each. */

const FACTION = /^(?:faction(?: name)?|фракция|название фракции)$/i;
const CHARACTER = /^(?:character(?: name)?|pc|hero|персонаж|герой|имя персонажа)$/i;
const NAME = /^(?:name|имя|название)$/i;
const PERSONAL = /^(?:concept|goal|концепция|цель)$/i;

export const isDetailCell = (cell = "", above?: Heading): boolean => {
  const label = plainText(cell).replace(/:$/, "");
  return isDetailLabel(headsRecords(above) ? usualLabel(label) : label);
};

/** The heading that these labels stand for. "Name" may be anyone's, so then it is a guess. With a die, columns may be rolled apart. */
export function headingOfRecords(cells: string[]): Heading | undefined {
  const labels = cells.map(plainText);
  const [name = "", ...others] = /^(?:#|№|no\.?)$/i.test(labels[0] ?? "") ? labels.slice(1) : labels;
  if (!others.some((label) => isDetailCell(label)) || labels.some(diceIn)) return undefined;
  const isGuess = NAME.test(name);
  const arePeople = CHARACTER.test(name) || (isGuess && others.some((label) => PERSONAL.test(label)));
  const [factions, characters] = /[а-я]/i.test(name)
    ? ["Фракции", "Готовые персонажи"]
    : ["Factions", "Ready characters"];
  if (arePeople) return { ...readHeading(characters), isGuess };
  return FACTION.test(name) ? readHeading(factions) : undefined;
}
