/** Two names that differ only in letter case, spacing, or ё and е have the same key. */
export const nameKey = (name: string): string => name.trim().toLowerCase().replaceAll("ё", "е").replace(/\s+/g, " ");
