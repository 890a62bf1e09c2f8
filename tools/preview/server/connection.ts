import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { ServerMessage } from "../shared/protocol.ts";
import type { Conditions } from "./conditions.ts";

/** One direction of a link: delays each task by half the latency and never reorders them. */
function delayLine(conditions: Conditions): (task: () => void) => void {
  let last = Promise.resolve();
  return (task) => {
    const due = conditions.latency ? sleep(conditions.latency / 2) : undefined;
    last = last.then(() => due).then(task);
  };
}

/** One browser tab. */
export class Connection {
  online = false;
  readonly inbound;
  private readonly outbound;

  constructor(
    private readonly socket: WebSocket,
    readonly userId: string,
    conditions: Conditions,
  ) {
    this.inbound = delayLine(conditions);
    this.outbound = delayLine(conditions);
  }

  send(message: ServerMessage): void {
    if (!this.online) return;
    const text = JSON.stringify(message);
    this.outbound(() => this.socket.send(text));
  }
}
