import * as v from "valibot";
import { silentDie } from "../../../play/rolls.ts";
import type { Blueprint } from "../../../rules/edges/creation.ts";
import { choiceOf, choicesFor, pick, type SettingModule } from "../../../rules/setting/index.ts";
import { language } from "../../../ui/i18n.ts";
import { SYSTEM } from "../../../world/system-id.ts";

/** For each line of a faction: the setting's list that would give it, and our own words for it. */
const STOCK = [
  { line: "concept", role: null, key: "edges.stock.faction.concept", between: "|" },
  { line: "flaw", role: "flaws", key: "edges.stock.flaw", between: "|" },
  { line: "virtue", role: "virtues", key: "edges.stock.virtue", between: "|" },
  { line: "motivation", role: "motivations", key: "edges.setting.default.motivations", between: ", " },
  { line: "positive", role: "positiveStates", key: "edges.setting.default.positiveStates", between: ", " },
  { line: "negative", role: "negativeStates", key: "edges.setting.default.negativeStates", between: ", " },
] as const;

function languageOf({ title, tables }: SettingModule): "ru" | "en" {
  const sample = title + tables.map(({ entries }) => entries[0]?.text).join("");
  const count = (letters: RegExp) => sample.match(letters)?.length ?? 0;
  return count(/\p{Script=Cyrillic}/gu) > count(/\p{Script=Latin}/gu) ? "ru" : "en";
}

/** Fills what neither the faction nor its setting gives in the setting's language, where that is not the reader's. */
export async function withStockLines(given: Blueprint, module: SettingModule): Promise<Blueprint> {
  const written = languageOf(module);
  if (written === language()) return given;
  const response = await fetch(`systems/${SYSTEM}/lang/${written}.json`);
  const strings = v.parse(v.record(v.string(), v.string()), await response.json());
  const filled = { ...given };
  for (const { line, role, key, between } of STOCK) {
    if (given[line] || (role && choicesFor(module, role).length > 0)) continue;
    const stock = strings[`GRANI.${key}`]?.split(between).map((text) => choiceOf(text));
    filled[line] = pick(stock ?? [], silentDie)?.name ?? "";
  }
  return filled;
}
