import type { Blueprint } from "../../../rules/edges/creation.ts";

/** The window's code is fetched on first use. `given` goes into the form, over any draft. */
export const openCreation = async (kind: Blueprint["type"], given?: Partial<Blueprint>): Promise<void> =>
  (await import("./window.ts")).openCreationWindow(kind, given);
