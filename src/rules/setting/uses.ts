import { PURPOSES, ROLES, type Purpose, type Role, type SettingTable } from "./model.ts";
import { purposeOf } from "./vocabulary.ts";

/** A table's role and purpose, as the one choice that they are to an author. */
export type Use = Role | Purpose;

export type Used = Pick<SettingTable, "role" | "purpose">;

export const USES: readonly Use[] = [...ROLES.filter((role) => role !== "other"), ...PURPOSES, "other"];

const isPurpose = (use: Use): use is Purpose => PURPOSES.some((purpose) => purpose === use);

export const usedAs = (use: Use): Used => (isPurpose(use) ? { role: "other", purpose: use } : { role: use });

export const useOf = (table: Used & { name: string }): Use => purposeOf(table) ?? table.role;

/** A table whose very name gives it a purpose cannot be without one. */
export const usesFor = (name: string): Use[] =>
  USES.filter((use) => use !== "other" || !purposeOf({ role: "other", name }));
