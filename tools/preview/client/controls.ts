import { animation } from "./apps/application.ts";
import { diceTray } from "./dice/dice-so-nice.ts";
import { queuedFaces } from "./dice/faces.ts";
import { shown } from "./notifications.ts";
import { resume, setOnline, stall } from "./socket.ts";

/** `window.preview`: what tests may do to a page that Foundry would not let them. The system never uses it. */
export const controls = {
  queueDice: (faces: number[]) => void queuedFaces.push(...faces),
  disconnect: () => setOnline(false),
  reconnect: () => setOnline(true),
  /** Foundry animates a window's closing for up to a second. */
  closeSlowly: (milliseconds: number) => void (animation.closingMs = milliseconds),
  stall,
  resume,
  diceTray,
  notifications: shown,
};
