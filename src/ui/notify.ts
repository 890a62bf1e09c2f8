import { world } from "../world/world.ts";
import { t } from "./i18n.ts";

export function inform(text: string): void {
  world.screen.inform(text);
}

/** Tells the user why something was not done. Returns false, for `return refuse(…)`. */
export function refuse(reason: string): false {
  world.screen.warn(reason);
  return false;
}

/** Runs work that nobody awaits, so that a failure is shown and not swallowed. */
export async function reportingErrors(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(error);
    refuse(t("core.failed", { reason: error instanceof Error ? error.message : String(error) }));
  }
}
