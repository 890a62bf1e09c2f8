import { logsOfKind } from "../play/log/define-log.ts";
import { rollFor } from "../play/macros.ts";
import { setServer, subscribe, unsubscribe } from "../story/alerts/subscribing.ts";
import { book } from "../story/index.ts";
import { world } from "../world/world.ts";
import * as rules from "./rules.ts";

/** `game.system.api`. Each name is a promise to macros and modules: see docs/api.md. */
export const api = {
  rules,
  roll: rollFor,
  logs: logsOfKind,
  openPanel: () => world.screen.openStory(),
  alerts: { setServer, subscribe, unsubscribe },
  book,
};
