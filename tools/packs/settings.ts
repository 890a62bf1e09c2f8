import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { deriveId } from "../../src/rules/log/ids.ts";
import { journalData, rollTableData, type SettingFlag, type SettingModule } from "../../src/rules/setting/index.ts";
import { readModuleText } from "../../src/importer/index.ts";
import {
  type DocumentData,
  type DocumentType,
  type Language,
  type PackDocument,
  packDocument,
  packFolder,
  ROOT,
  sortAt,
} from "./documents.ts";

const SOURCES = join(ROOT, "packs/settings");

/** Settings are listed below the folders of the four games. */
const FIRST_PLACE = 10;

export interface Setting {
  flag: SettingFlag;
  module: SettingModule;
  sort: number;
}

/** Reads a shipped setting as strictly as possible: what would be a warning to an author stops the build. */
export function readStrictly(file: string, source: string): SettingModule {
  const reading = readModuleText(source);
  if (reading.ok && reading.warnings.length === 0) return reading.module;
  const problems = reading.ok ? reading.warnings : [reading.error];
  throw new Error(problems.map(({ line, code }) => `packs/settings/${file}:${line ?? 1}: ${code}`).join("\n"));
}

export function readSettings(language: Language): Setting[] {
  const index: unknown = parse(readFileSync(join(SOURCES, "index.yaml"), "utf8"));
  const versions = v.parse(v.record(v.string(), v.pipe(v.number(), v.integer())), index);
  return Object.entries(versions).map(([slug, version], place) => {
    const id = `${slug}.${language}`;
    const source = readFileSync(join(SOURCES, `${id}.md`), "utf8");
    return {
      flag: { id, version, source, language },
      module: readStrictly(`${id}.md`, source),
      sort: sortAt(FIRST_PLACE + place),
    };
  });
}

/** An id by place in the source, which outlives a rewording. */
export function idIn(setting: Setting, ...place: (string | number)[]): string {
  return deriveId("pack", setting.flag.id, ...place);
}

export function settingFolder(type: DocumentType, setting: Setting): PackDocument {
  return packFolder(type, { _id: idIn(setting, "folder", type), name: setting.module.title, sort: setting.sort });
}

export function settingJournal(setting: Setting): PackDocument[] {
  const folder = settingFolder("JournalEntry", setting);
  const { pages, ...journal } = journalData(setting.flag, setting.module);
  return [folder, packDocument("JournalEntry", { ...journal, folder: folder._id }, { pages })];
}

export function settingTables(setting: Setting): PackDocument[] {
  const folder = settingFolder("RollTable", setting);
  const tables = rollTableData(setting.flag.id, setting.module).map(({ results, ...table }, place) => {
    const data: DocumentData = {
      ...table,
      _id: idIn(setting, "table", place),
      folder: folder._id,
      sort: sortAt(place),
    };
    return packDocument("RollTable", data, { results });
  });
  return [folder, ...tables];
}
