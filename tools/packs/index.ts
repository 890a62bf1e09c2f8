import { join } from "node:path";
import { adventureJournals } from "./adventures.ts";
import { compile } from "./compile.ts";
import { type DocumentType, type Language, LANGUAGES, type PackDocument } from "./documents.ts";
import { sampleItems } from "./items.ts";
import { rulesReferences } from "./rules.ts";
import { settingFactions, settingItems } from "./setting-pieces.ts";
import { readSettings, settingJournal, settingTables } from "./settings.ts";

export interface Pack {
  name: string;
  label: string;
  type: DocumentType;
  language: Language;
  documents: PackDocument[];
}

// Labels are not translation keys: each pack is named in the language of what it holds.
const KINDS = {
  rules: { type: "JournalEntry", en: "Rules", ru: "Правила" },
  settings: { type: "JournalEntry", en: "Setting modules", ru: "Модули" },
  adventures: { type: "JournalEntry", en: "Adventures", ru: "Приключения" },
  factions: { type: "Actor", en: "Factions", ru: "Фракции" },
  tables: { type: "RollTable", en: "Tables", ru: "Таблицы" },
  items: { type: "Item", en: "Aspects, states, qualities, skills", ru: "Аспекты, состояния, качества, навыки" },
} as const;

const FOLDERS = { en: "Grani (English)", ru: "Grani (на русском)" };

function packsIn(language: Language): Pack[] {
  const pack = (kind: keyof typeof KINDS, documents: PackDocument[]): Pack => ({
    name: `${kind}-${language}`,
    label: KINDS[kind][language],
    type: KINDS[kind].type,
    language,
    documents,
  });
  const settings = readSettings(language);
  return [
    pack("rules", rulesReferences(language)),
    pack("settings", settings.flatMap(settingJournal)),
    pack("adventures", adventureJournals(language)),
    pack("factions", settings.flatMap(settingFactions)),
    pack("tables", settings.flatMap(settingTables)),
    pack("items", [...sampleItems(language), ...settings.flatMap(settingItems)]),
  ];
}

/** Every pack with its documents, read from the text sources. */
export function readPacks(): Pack[] {
  return LANGUAGES.flatMap(packsIn);
}

/** Compiles the packs into `distDir`/packs and returns their part of the manifest. */
export async function buildPacks(distDir: string): Promise<{ packs: object[]; packFolders: object[] }> {
  const packs = readPacks();
  await Promise.all(packs.map(({ name, documents }) => compile(documents, join(distDir, "packs", name))));
  return {
    packs: packs.map(({ name, label, type }) => ({
      name,
      label,
      type,
      path: `packs/${name}`,
      system: "grani",
      ownership: { PLAYER: name.startsWith("adventures-") ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
    })),
    packFolders: LANGUAGES.map((language) => ({
      name: FOLDERS[language],
      sorting: "m",
      packs: packs.filter((pack) => pack.language === language).map(({ name }) => name),
    })),
  };
}
