import type { Content } from "../../ui/parts.ts";
import { phoneBar } from "../phone/bar.ts";
import { castPane } from "./cast.ts";
import { composerPane } from "./composer-pane.ts";
import { contentsPane, tabs } from "./contents.ts";
import { storyPane } from "./pages.ts";
import type { Reading } from "./reading.ts";
import { whereWeStand } from "./where-we-stand.ts";

/** The regions of the story window, in the order that they are drawn. Each is a view of its own, so typing redraws only one. */
export const PANES: Record<string, (reading: Reading) => Content> = {
  story: storyPane,
  composer: composerPane,
  scenes: contentsPane,
  cast: (reading) => [whereWeStand(reading), castPane(reading)],
  tabs: (reading) => (reading.phone ? phoneBar(reading, reading.phone) : tabs(reading)),
};
