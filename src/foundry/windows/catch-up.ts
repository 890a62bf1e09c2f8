import { areDraftsKept } from "../../ui/drafts.ts";
import { world } from "../../world/world.ts";

/** A device that sleeps loses its connection, and only a reload brings what it missed. */

const CHECK_MS = 500;

interface ReloadOptions {
  /** Whether this page was itself loaded to catch up. */
  hasJustReloaded: boolean;
  /** Whether it shows something that a reload would lose. */
  isBusy: () => boolean;
  keepPlace: () => void;
}

/** Such as a line in Foundry's chat that is not sent yet. Only our own fields keep drafts. */
const isTextInOtherFields = () =>
  [...document.querySelectorAll(":is(textarea, [contenteditable=true]):not(.grani *)")].some((field) =>
    (field instanceof HTMLTextAreaElement ? field.value : field.textContent).trim(),
  );

export function catchUpAfterSleep({ hasJustReloaded, isBusy, keepPlace }: ReloadOptions, signal: AbortSignal): void {
  // One reload for each touch or waking, so that a link that keeps dropping cannot make a loop.
  let mayReload = !hasJustReloaded;
  let typedIn: EventTarget | null = null;
  const listening = { signal, capture: true };
  const onWaking = () => {
    mayReload = true;
    typedIn = null;
  };
  document.addEventListener("visibilitychange", onWaking, listening);
  document.addEventListener("pointerdown", () => (mayReload = true), listening);
  document.addEventListener("input", ({ target }) => (typedIn = target), listening);

  const timer = setInterval(() => {
    const isDue = world.isConnectionLost() && game.socket.connected && mayReload && !document.hidden;
    if (!isDue || typedIn === document.activeElement || isBusy() || isTextInOtherFields() || !areDraftsKept()) return;
    keepPlace();
    // The place may have been the first thing that the browser had no room for.
    if (!areDraftsKept()) return;
    mayReload = false;
    world.screen.reload();
  }, CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
