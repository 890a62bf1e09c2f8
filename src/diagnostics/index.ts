import { registerMenu } from "../foundry/settings.ts";
import { amActiveGM } from "../play/people.ts";
import { reportingErrors } from "../ui/notify.ts";
import { flagsOf } from "../world/casts.ts";
import { QUERY } from "./query.ts";

const openSelfCheck = async (): Promise<void> => (await import("./window.ts")).openSelfCheckWindow();

async function sweepAfterCutRun(): Promise<void> {
  const collections = [game.actors.contents, game.journal.contents, game.messages.contents];
  const isLeft = amActiveGM() && collections.some((all) => all.some((one) => flagsOf(one).selfCheck === true));
  if (isLeft) await (await import("./scratch.ts")).sweep();
}

/** Runs at `init` on every client, since any player may be asked to help. All the rest loads on demand. */
export function registerSelfCheck(): void {
  CONFIG.queries[QUERY] = async (errand: unknown) => (await import("./player-queries.ts")).runErrand(errand);
  Hooks.once("ready", () => void reportingErrors(sweepAfterCutRun));
  registerMenu("selfCheck", { name: "GRANI.core.selfCheck.title", hint: "GRANI.core.selfCheck.hint" }, openSelfCheck);
}
