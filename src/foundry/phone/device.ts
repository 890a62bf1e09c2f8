import { t } from "../../story/phone/strings.ts";
import { confirm } from "../../ui/dialogs.ts";
import { areDraftsKept, flagDraft, type Draft } from "../../ui/drafts.ts";
import { world } from "../../world/world.ts";

/** What is chosen for this device, and kept in its browser. */

/** The shorter side of the largest tablets. */
const LARGEST_TABLET_PX = 1100;
const NARROW_PX = 600;

/** By the screen and not the window, which a page with no viewport tag makes as wide as a desktop's. */
const isHandheld = () =>
  matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < LARGEST_TABLET_PX;

export const wholeScreen = (): Draft<boolean> => flagDraft("phone.wholeScreen", isHandheld());

export const isWholeScreenOffered = (): boolean => isHandheld() || innerWidth < NARROW_PX;

/** Foundry reads the setting as it loads. */
async function askToTurnCanvas(state: "on" | "off"): Promise<void> {
  const isOff = state === "off";
  if (game.settings.get("core", "noCanvas") === isOff) return;
  const question = t(isOff ? "phone.canvas.askOff" : "phone.canvas.askOn");
  if (!(await confirm(t("phone.canvas.title"), question, t(`phone.canvas.${state}`)))) return;
  await game.settings.set("core", "noCanvas", isOff);
  if (areDraftsKept()) world.screen.reload();
}

export async function offerCanvasOff(): Promise<void> {
  const wasOffered = flagDraft("phone.canvasOffered");
  if (wasOffered.value || !isHandheld() || !world.storage()) return;
  wasOffered.onChange(true);
  await askToTurnCanvas("off");
}

export const offerCanvasOn = (): Promise<void> => askToTurnCanvas("on");
