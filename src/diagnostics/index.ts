import { registerMenu } from "../foundry/settings.ts";
import { trusted } from "../foundry/casts.ts";
import { QUERY } from "./query.ts";

export const openSelfCheck = async (): Promise<void> => (await import("./window.ts")).openSelfCheckWindow();

/** Runs at `init` on every client, since any player may be asked to help. All the rest loads on demand. */
export function registerSelfCheck(): void {
  trusted<Record<string, unknown>>(CONFIG.queries)[QUERY] = async (errand: unknown) =>
    (await import("./player-queries.ts")).runErrand(errand);
  registerMenu("selfCheck", { name: "GRANI.core.selfCheck.title", hint: "GRANI.core.selfCheck.hint" }, openSelfCheck);
}
