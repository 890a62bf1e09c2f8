import { failureIn, PATIENCE, post, type Failure } from "./request.ts";

export interface Alert {
  topic: string;
  title: string;
  message: string;
  /** The address that a tap on it opens. */
  click?: string;
}

export async function sendToNtfy(server: string, alert: Alert, patience = PATIENCE): Promise<Failure | null> {
  const reply = await post(`${server}/`, { body: JSON.stringify(alert) }, patience);
  return typeof reply === "object" && [401, 403].includes(reply.status) ? "denied" : failureIn(reply);
}
