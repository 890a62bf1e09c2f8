import type { Blueprint } from "../../../rules/edges/creation.ts";

/** The window's code is fetched on first use. */
export const openCreation = async (kind: Blueprint["type"]): Promise<void> =>
  (await import("./window.ts")).openCreationWindow(kind);
