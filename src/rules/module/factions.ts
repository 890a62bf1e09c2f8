import { choicesFor, identified, splitEntry, type Named } from "./contents.ts";
import type { SettingModule } from "./model.ts";

/** A detail that the author left out is an empty string. */
export interface Faction extends Named {
  id: string;
  motivation: string;
  concept: string;
  flaw: string;
  virtue: string;
  positive: string;
  negative: string;
}

const LABELS = {
  motivation: "motivation|мотивация",
  concept: "concept|концепция",
  flaw: "flaw|недостаток",
  virtue: "virtue|достоинство",
  positive: "positive state|положительное состояние",
  negative: "negative state|отрицательное состояние",
};
const BEFORE_LABEL = new RegExp(` (?=(?:${Object.values(LABELS).join("|")}):)`, "i");

/** In wrapped text, "Flaw: …" may come to start a line, where it looks like a heading. */
export const startsWithDetail = (text: string) => ` ${text.slice(0, 40)}`.search(BEFORE_LABEL) === 0;

/** Reads "Name — story. Motivation: Power. Flaw: Slow to act." The details come last, in any order. */
function readFaction(text: string): Omit<Faction, "id"> {
  const [opening = "", ...details] = text.split(BEFORE_LABEL);
  const detail = (label: string) => {
    const given = details.filter((part) => new RegExp(`^(?:${label}):`, "i").test(part));
    return given
      .map((part) =>
        part
          .slice(part.indexOf(":") + 1)
          .replace(/(?<!\.)[.;,]$/, "")
          .trim(),
      )
      .join("; ");
  };
  const { name, description } = splitEntry(opening);
  return {
    name: (details.length > 0 && description === "" && name.replace(/ ?[.;,—–-]$/, "")) || name,
    description,
    motivation: detail(LABELS.motivation),
    concept: detail(LABELS.concept),
    flaw: detail(LABELS.flaw),
    virtue: detail(LABELS.virtue),
    positive: detail(LABELS.positive),
    negative: detail(LABELS.negative),
  };
}

export function factionsOf(settingId: string, module: SettingModule): Faction[] {
  return identified(
    "faction",
    settingId,
    choicesFor(module, "factions").map(({ text }) => readFaction(text)),
  );
}
