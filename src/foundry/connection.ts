import { t } from "./i18n.ts";
import { refuse } from "./notify.ts";
import { areDraftsKept } from "./view/drafts.ts";
import { refreshViews } from "./view/refresh.ts";

let lost = false;
const interrupted = new Set<() => void>();

/** A client that was cut off has missed updates, and Foundry does not send them again: only a reload catches up. */
export const isConnectionLost = (): boolean => lost;

export const lostConnectionText = (): string => t(areDraftsKept() ? "core.connection.lost" : "core.connection.unkept");

export function watchConnection(): void {
  game.socket.on("disconnect", () => {
    lost = true;
    for (const giveUp of interrupted) giveUp();
    refreshViews();
  });
}

/** Makes a write unless the connection is lost, and does not wait for an answer that will never come. */
export async function whileConnected(write: () => Promise<unknown>): Promise<boolean> {
  if (lost) return refuse(lostConnectionText());
  let giveUp = () => {};
  const cutOff = new Promise<false>((resolve) => (giveUp = () => resolve(false)));
  interrupted.add(giveUp);
  try {
    return (await Promise.race([write().then(() => true), cutOff])) || refuse(lostConnectionText());
  } finally {
    interrupted.delete(giveUp);
  }
}
