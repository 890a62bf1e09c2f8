/** Calling an outside service. Nothing in this folder knows Foundry. */

/** After `timeout` and `unreachable` nobody knows whether the message arrived, so it is never sent again. */
export type Failure = "timeout" | "unreachable" | "busy" | "gone" | "denied" | "forum" | "refused";

export interface Reply {
  status: number;
  /** Null unless it is JSON. */
  body: unknown;
}

export interface Patience {
  timeoutMs: number;
  /** A service that asks for a longer wait than this is given up on. */
  longestWaitMs: number;
}

export const PATIENCE: Patience = { timeoutMs: 10_000, longestWaitMs: 65_000 };
const MOST_TRIES = 3;

async function postOnce(url: string, init: RequestInit, { timeoutMs }: Patience): Promise<Reply | Failure> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const options = { method: "POST", credentials: "omit", referrerPolicy: "no-referrer", redirect: "error" } as const;
    const response = await fetch(url, { ...init, ...options, signal });
    return { status: response.status, body: await response.json().catch(() => null) };
  } catch {
    return signal.aborted ? "timeout" : "unreachable";
  }
}

/** `waitIn` reads from a 429's body how many seconds the service asks for. */
export async function post(
  url: string,
  init: RequestInit,
  patience: Patience,
  waitIn: (body: unknown) => number | undefined = () => undefined,
): Promise<Reply | Failure> {
  for (let tries = 1; ; tries++) {
    const reply = await postOnce(url, init, patience);
    if (typeof reply === "string" || reply.status !== 429) return reply;
    const waitMs = (waitIn(reply.body) ?? Infinity) * 1000;
    if (tries === MOST_TRIES || waitMs > patience.longestWaitMs) return "busy";
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}

export function failureIn(reply: Reply | Failure): Failure | null {
  if (typeof reply === "string") return reply;
  return reply.status < 300 ? null : "refused";
}
