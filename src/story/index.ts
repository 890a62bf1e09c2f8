import { journalProblem } from "../foundry/adapters/journal.ts";
import { isConnectionLost } from "../foundry/connection.ts";
import { currentGame } from "../foundry/game.ts";
import { t as core } from "../foundry/i18n.ts";
import { trouble } from "../foundry/log/troubles.ts";
import { registerAlerts, watchAwaited } from "./alerts/watch.ts";
import { margins, marginsLog, wasNudged } from "./margins.ts";
import { t } from "./strings.ts";
import { registerTours } from "./tours.ts";

/** All that start-up needs of the story. The window and the book are fetched on first use. */

function attention(): string | null {
  if (isConnectionLost()) return core("core.panel.disconnected");
  const own = journalProblem() ? null : currentGame().attention();
  if (margins().isPaused) return trouble() ?? t("story.pause.short");
  return trouble() ?? (own && wasNudged() ? `${own} · ${t("story.seat.nudgedShort")}` : own);
}

const window = () => import("./window/index.ts");

export const meeting = {
  attention,
  open: async (): Promise<void> => (await window()).openStory(),
  register(): void {
    marginsLog.register();
    registerAlerts();
    Hooks.once("setup", () => registerTours(meeting.open));
    Hooks.once("ready", watchAwaited);
  },
  /** At login the window opens by itself if it is this user's move, or there is news. */
  async greet(): Promise<void> {
    const { hasNews, openStory } = await window();
    if (!attention() && !(await hasNews())) return;
    await openStory();
    // Nobody asked for this window, so it covers no other.
    for (const other of foundry.applications.instances.values()) {
      if (other.id !== "grani-story" && other.rendered && other.hasFrame) other.bringToFront();
    }
  },
};

export const book = async (options: { format?: string } = {}): Promise<Blob> =>
  (await import("./book/index.ts")).currentBook(options.format ?? "html");
