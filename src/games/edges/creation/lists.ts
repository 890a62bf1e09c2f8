import { nameKey } from "../../../rules/common/names.ts";
import { blankBlueprint, complete, LINE_LIMIT, type Blueprint, type Die } from "../../../rules/edges/creation.ts";
import type { Line } from "../../../rules/edges/creation.ts";
import { choiceAt, totalWeight, type Choice } from "../../../rules/module/index.ts";
import { options } from "../options.ts";
import { currentSetting } from "../setting/current.ts";
import { t } from "../strings.ts";
import { currentTable } from "../table/log.ts";
import { figureName } from "../table/table-text.ts";

/** What each step of creation offers: the setting's list, or a few stock ideas where it has none. */

const ROLES = {
  name: "names",
  concept: "concepts",
  flaw: "flaws",
  virtue: "virtues",
  motivation: "motivations",
  positive: "positiveStates",
  negative: "negativeStates",
  goal: "goals",
} as const;

export const die: Die = (sides) => 1 + Math.floor(Math.random() * sides);

const choicesIn = (list: string): Choice[] =>
  list.split("|").map((name) => ({ name, text: name, description: "", weight: 1 }));

/** Stock goals are written as "motivation:goal", and those of the chosen motivation are preferred. */
function stockGoals(motivation: string): Choice[] {
  const all = t("edges.stock.goal")
    .split("|")
    .map((entry) => entry.split(":"));
  const fitting = all.filter(([cause = ""]) => nameKey(cause) === nameKey(motivation));
  return choicesIn((fitting.length > 0 ? fitting : all).map(([, goal]) => goal).join("|"));
}

export function choicesOf(line: Line, { type, motivation }: Blueprint): Choice[] {
  if (type === "faction" && (line === "name" || line === "concept")) return choicesIn(t(`edges.stock.faction.${line}`));
  const listed = currentSetting().lists[ROLES[line]];
  if (listed.length > 0 || line === "motivation" || line === "positive" || line === "negative") return listed;
  return line === "goal" ? stockGoals(motivation) : choicesIn(t(`edges.stock.${line}`));
}

/** Avoids what the blueprint already says and the names already at the table, while anything else is left. */
export function rollLine(line: Line, blueprint: Blueprint): string {
  const table = currentTable();
  const names = Object.keys(table.members).map((id) => figureName(table, id));
  const used = new Set([...Object.values(blueprint), ...names].map((value) => nameKey(String(value))));
  const all = choicesOf(line, blueprint);
  const fresh = all.filter(({ name }) => !used.has(nameKey(name)));
  const choices = fresh.length > 0 ? fresh : all;
  return choiceAt(choices, die(totalWeight(choices)))?.name.slice(0, LINE_LIMIT) ?? "";
}

export const newBlueprint = (type: Blueprint["type"]): Blueprint =>
  blankBlueprint(type, options.get().factionInfluence);

export const rollMissing = (blueprint: Blueprint): Blueprint => complete(blueprint, die, rollLine);
