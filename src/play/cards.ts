import * as v from "valibot";
import { paragraphs } from "../rules/common/html.ts";
import { parseJson } from "../rules/log/entry.ts";
import { FORMAT } from "../rules/log/index.ts";
import type { Content } from "../ui/parts.ts";
import { refreshViews } from "../ui/refresh.ts";
import { flagsOf, trusted, type Data } from "../world/casts.ts";
import { on } from "../world/events.ts";
import type { GameActor, Message } from "../world/records.ts";
import { world, type Posting } from "../world/world.ts";

/** A card is a chat message that each viewer draws from the little data in its flags. */

export interface CardContext {
  message: Message;
  /** Whether no later card belongs to the same thread. */
  newest: boolean;
  /** The message's own text. */
  plain: () => string;
}

export interface CardSpec<Data> {
  schema: v.GenericSchema<unknown, Data>;
  thread?: (data: Data) => string;
  /** While this stays the same object, a card that is not its thread's newest is not drawn again. */
  revision?: (data: Data) => unknown;
  /** Whether the thread is over, so that its newest card can wait like an old one. */
  isOver?: (data: Data) => boolean;
  present: (data: Data, context: CardContext) => Content;
}

export interface PostOptions extends Omit<Posting, "html" | "flags"> {
  /** Plain text, for chat exports and for when the card cannot be drawn. */
  plain: string;
}

const storedSchema = v.object({ v: v.pipe(v.number(), v.maxValue(FORMAT)), kind: v.string(), data: v.string() });
const specs = new Map<string, CardSpec<unknown>>();

export function registerCard<Data>(kind: string, spec: CardSpec<Data>): void {
  specs.set(kind, trusted(spec));
}

export const cardKinds = (): string[] => [...specs.keys()];

export interface Card {
  kind: string;
  spec: CardSpec<unknown>;
  data: unknown;
  thread?: string;
}

export function readCard(message: object): Card | null {
  const stored = flagsOf(message).card;
  const spec = v.is(storedSchema, stored) && specs.get(stored.kind);
  if (!spec) return null;
  const { success, output: data } = v.safeParse(spec.schema, parseJson(stored.data));
  return success ? { kind: stored.kind, spec, data, thread: spec.thread?.(data) } : null;
}

/** The kind of card that a message holds, whether or not its game has been loaded. */
export function cardKindOf(message: object): string | null {
  const stored = flagsOf(message).card;
  return v.is(storedSchema, stored) ? stored.kind : null;
}

const cardFlags = (kind: string, data: unknown) => ({ card: { v: FORMAT, kind, data: JSON.stringify(data) } });

export const postCard = (kind: string, data: unknown, { plain, ...options }: PostOptions): Promise<Message | null> =>
  world.chat.post({ ...options, html: paragraphs(plain), flags: cardFlags(kind, data) });

export interface CardKind<Shown> {
  /** For `GameViews.cards`. */
  drawnAs: (present: CardSpec<Shown>["present"]) => { register: () => void };
  post: (data: Shown, options: PostOptions) => Promise<Message | null>;
  /** For a card that is the news of a change to a sheet. */
  flags: (data: Shown) => Data;
  /** Only the message's author or a GM may revise it. */
  revise: (message: Message, data: Shown, changes?: { plain?: string; rollOptions?: Data }) => Promise<boolean>;
}

/** A card that stands on no log, such as a plain roll. `kind` is stored, so never changes. */
export const defineCard = <Shown>(kind: string, spec: Omit<CardSpec<Shown>, "present">): CardKind<Shown> => ({
  drawnAs: (present) => ({ register: () => registerCard(kind, { ...spec, present }) }),
  post: (data, options) => postCard(kind, data, options),
  flags: (data) => cardFlags(kind, data),
  revise: (message, data, { plain, rollOptions } = {}) =>
    world.chat.revise(message, { flags: cardFlags(kind, data), html: plain && paragraphs(plain), rollOptions }),
});

/** Posts a line that is no card. */
export const say = async (plain: string, actor?: GameActor, options?: Omit<PostOptions, "plain">): Promise<boolean> =>
  (await world.chat.post({ ...options, html: paragraphs(plain), actor })) !== null;

/** Each thread's cards, in the order of the chat log. */
const threads = new Map<string, { message: Message; data: unknown }[]>();

export const cardsOf = (thread: string): readonly { message: Message; data: unknown }[] => threads.get(thread) ?? [];

/** New cards that are not on the page yet. Until one is, the card before it keeps the controls. */
const arriving = new Set<string>();
/** A chat log that is scrolled back, or not drawn at all, may never show it. */
const ARRIVAL_MS = 2000;

/** Gives whether the card was awaited. */
export function noteShown({ id }: Message): boolean {
  const wasAwaited = arriving.delete(id);
  if (wasAwaited) refreshViews();
  return wasAwaited;
}

export function isNewestShown(thread: string | undefined, { id }: Message): boolean {
  const newest = cardsOf(thread ?? "").findLast(({ message }) => message.id === id || !arriving.has(message.id));
  return (newest?.message.id ?? id) === id;
}

function file(message: Message): boolean {
  const card = readCard(message);
  if (!card?.thread) return false;
  const cards = threads.get(card.thread) ?? [];
  // Foundry orders the chat by each sender's clock.
  const place = cards.findLastIndex((other) => other.message.timestamp <= message.timestamp) + 1;
  cards.splice(place, 0, { message, data: card.data });
  threads.set(card.thread, cards);
  return true;
}

function unfile(message: Message): void {
  const thread = readCard(message)?.thread;
  if (!thread) return;
  threads.set(
    thread,
    cardsOf(thread).filter((other) => other.message.id !== message.id),
  );
  refreshViews();
}

/** Call it when more kinds of card have been registered. */
export function fileCards(): void {
  threads.clear();
  for (const message of world.chat.all()) file(message);
}

export function watchCards(): void {
  on("chatChanged", (message, action) => {
    if (action === "delete") unfile(message);
    if (action !== "create" || !file(message)) return;
    arriving.add(message.id);
    setTimeout(() => noteShown(message), ARRIVAL_MS);
  });
}
