import { logsOfKind } from "../foundry/log/define-log.ts";
import { rollFor } from "../foundry/macros.ts";
import { book, meeting } from "../story/index.ts";
import * as rules from "./rules.ts";

const alerts = () => import("../story/alerts/subscribing.ts");

/** `game.system.api`. Each name is a promise to macros and modules: see docs/api.md. */
export const api = {
  rules,
  roll: rollFor,
  logs: logsOfKind,
  openPanel: meeting.open,
  alerts: {
    setServer: async (url: string) => (await alerts()).setServer(url),
    subscribe: async () => (await alerts()).subscribe(),
    unsubscribe: async () => (await alerts()).unsubscribe(),
  },
  book,
};
