/** Fetches the reader and its libraries on first use. */
export const loadReader = () => import("../../../importer/index.ts");
