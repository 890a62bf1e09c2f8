import type { ClientMessage, Outcome, Request, ServerMessage } from "../shared/protocol.ts";
import { boot } from "./session.ts";
import { strict } from "./strict.ts";

type Kind = ServerMessage["kind"];
type Listener = () => void;

const handlers = new Map<Kind, (message: never) => void>();
const waiting = new Map<number, (outcome: Outcome) => void>();
const listeners = { connect: new Set<Listener>(), disconnect: new Set<Listener>() };
const unsent: ClientMessage[] = [];
let link: WebSocket | undefined;
let held: ServerMessage[] | undefined = [];
let nextId = 0;
/** While the link is stalled: what waits to go out or to come in, in order. */
let stalled: (() => void)[] | undefined;

function listenersOf(event: string): Set<Listener> {
  if (event === "connect" || event === "disconnect") return listeners[event];
  throw new Error(`The preview's socket has no event "${event}".`);
}

export const socket = strict("game.socket", {
  connected: false,
  on: (event: string, listener: Listener) => void listenersOf(event).add(listener),
  off: (event: string, listener: Listener) => void listenersOf(event).delete(listener),
});

export function receive<K extends Kind>(kind: K, handler: (message: ServerMessage & { kind: K }) => void): void {
  handlers.set(kind, handler);
}

function overLink(deliver: () => void): void {
  if (stalled) stalled.push(deliver);
  else deliver();
}

/** Holds messages both ways, with no sign of it on either side. */
export function stall(): void {
  stalled ??= [];
}

/** Each message gets a task of its own, as it would from a socket. */
export async function resume(): Promise<void> {
  while (stalled?.length) {
    stalled.shift()?.();
    await new Promise((next) => setTimeout(next));
  }
  stalled = undefined;
}

/** What is sent while offline waits for the connection to return, as in socket.io. */
export function transmit(message: ClientMessage): void {
  const text = JSON.stringify(message);
  if (socket.connected) overLink(() => link?.send(text));
  else unsent.push(structuredClone(message));
}

/** `accept` runs the moment the reply arrives, in its place among the broadcasts. */
export function request<T>(body: Request, accept = (result: unknown) => result as T): Promise<T> {
  const id = nextId++;
  return new Promise((resolve, reject) => {
    waiting.set(id, ({ result, error }) => (error === undefined ? resolve(accept(result)) : reject(new Error(error))));
    transmit({ kind: "request", id, request: body });
  });
}

function dispatch(message: ServerMessage): void {
  if (message.kind !== "reply") return handlers.get(message.kind)?.(message as never);
  waiting.get(message.id)?.(message);
  waiting.delete(message.id);
}

/** While offline, broadcasts and replies are lost for good. */
export function setOnline(online: boolean): void {
  if (socket.connected === online) return;
  if (link?.readyState === WebSocket.OPEN) link.send(JSON.stringify({ kind: "presence", online }));
  socket.connected = online;
  if (online) unsent.splice(0).forEach(transmit);
  for (const listener of listeners[online ? "connect" : "disconnect"]) listener();
}

/** As socket.io does, a phone that wakes or finds its network opens the link again, and is sent nothing that it missed. */
function reconnect(): void {
  if (link?.readyState === WebSocket.CLOSED && !document.hidden) void connect();
}

export function connect(): Promise<ServerMessage & { kind: "welcome" }> {
  link = new WebSocket(new URL(`socket?user=${boot.userId}`, location.href.replace(/^http/, "ws")));
  addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", reconnect);
  link.addEventListener("close", () => setOnline(false));
  return new Promise((resolve) => {
    link?.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.kind === "welcome") {
        if (held) socket.connected = true;
        else setOnline(true);
        resolve(message);
      } else if (held) held.push(message);
      else if (socket.connected) overLink(() => dispatch(message));
    });
  });
}

/** Hands over what arrived while the world's documents were being built. */
export function startListening(): void {
  const early = held ?? [];
  held = undefined;
  early.forEach(dispatch);
}
