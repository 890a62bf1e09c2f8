import { lostConnectionText } from "../play/connection.ts";
import { refuse } from "../ui/notify.ts";
import { refreshViews } from "../ui/refresh.ts";

let lost = false;
const interrupted = new Set<() => void>();

/** A client that was cut off has missed updates, and Foundry does not send them again: only a reload catches up. */
export const isConnectionLost = (): boolean => lost;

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
