import { logsOfKind } from "../foundry/log/define-log.ts";
import { rollFor } from "../foundry/macros.ts";
import { setServer, subscribe, unsubscribe } from "../story/alerts/subscription.ts";
import { book, meeting } from "../story/index.ts";
import * as rules from "./rules.ts";

/** `game.system.api`. Each name is a promise to macros and modules: see docs/api.md. */
export const api = {
  rules,
  roll: rollFor,
  logs: logsOfKind,
  openPanel: meeting.open,
  alerts: { setServer, subscribe, unsubscribe },
  book,
};
