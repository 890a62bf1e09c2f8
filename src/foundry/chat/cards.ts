import * as v from "valibot";
import { parseJson } from "../../rules/log/entry.ts";
import { FORMAT } from "../../rules/log/index.ts";
import { flagsOf, trusted } from "../casts.ts";
import { whileConnected } from "../connection.ts";
import { update, type GameActor } from "../documents.ts";
import { onDocumentChange } from "../hooks.ts";
import { paragraphs } from "../../rules/common/html.ts";
import { SYSTEM } from "../system-id.ts";
import { chosenVisibility } from "./visibility.ts";
import type { Content } from "../view/parts.ts";
import { refreshViews } from "../view/refresh.ts";

/** A card is a chat message that each viewer draws from the little data in its flags. */

export type Message = ChatMessage.Implementation;

export interface CardContext {
  message: Message;
  /** Whether no later card belongs to the same thread. */
  newest: boolean;
  /** The message's own text. */
  plain: () => string;
}

export interface CardSpec<Data> {
  schema: v.GenericSchema<unknown, Data>;
  /** Fetches the code that `present` needs. */
  load?: () => Promise<unknown>;
  thread?: (data: Data) => string;
  /** While this stays the same object, a card that is not its thread's newest is not drawn again. */
  revision?: (data: Data) => unknown;
  /** Whether the thread is over, so that its newest card can wait like an old one. */
  isOver?: (data: Data) => boolean;
  present: (data: Data, context: CardContext) => Content;
}

export interface PostOptions {
  /** Plain text, for chat exports and for when the card cannot be drawn. */
  plain: string;
  actor?: GameActor;
  /** Evaluated rolls, which Dice So Nice will show. */
  rolls?: readonly Roll[];
  /** `chosen` follows the user's roll visibility mode, which Foundry may apply only to a message with rolls. */
  visibility?: "public" | "chosen";
  /** The ids of the only users who may read it. */
  whisper?: string[];
}

const storedSchema = v.object({ v: v.pipe(v.number(), v.maxValue(FORMAT)), kind: v.string(), data: v.string() });
const specs = new Map<string, CardSpec<unknown>>();

export function registerCard<Data>(kind: string, spec: CardSpec<Data>): void {
  specs.set(kind, trusted(spec));
}

export const loadCards = (): Promise<unknown> => Promise.all([...specs.values()].flatMap(({ load }) => load?.() ?? []));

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

const cardFlags = (kind: string, data: unknown) => ({
  [SYSTEM]: { card: { v: FORMAT, kind, data: JSON.stringify(data) } },
});

async function postMessage(
  { plain, actor, rolls = [], visibility, whisper }: PostOptions,
  flags = {},
): Promise<Message | null> {
  const message = {
    content: paragraphs(plain),
    speaker: actor ? ChatMessage.getSpeaker({ actor }) : {},
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...(whisper && { whisper }),
    flags,
  };
  const options = visibility === "chosen" ? chosenVisibility() : {};
  let created: Message | undefined;
  await whileConnected(async () => (created = await ChatMessage.create(message, options)));
  return created ?? null;
}

export const postCard = (kind: string, data: unknown, options: PostOptions): Promise<Message | null> =>
  postMessage(options, cardFlags(kind, data));

export interface CardKind<Data> {
  register: () => void;
  /** For `Game.cards`, in place of `present`: the card's code loads when the first one is shown. */
  withView: (load: () => Promise<CardSpec<Data>["present"]>) => { register: () => void };
  post: (data: Data, options: PostOptions) => Promise<Message | null>;
  /** Only the message's author or a GM may revise it. Rolls given here replace the stored ones. */
  revise: (message: Message, data: Data, changes?: { plain?: string; rolls?: Roll[] }) => Promise<boolean>;
}

/** A card that stands on no log, such as a plain roll. `kind` is stored, so never changes. */
export function defineCard<Data>(
  kind: string,
  spec: Omit<CardSpec<Data>, "present"> & Partial<Pick<CardSpec<Data>, "present">>,
): CardKind<Data> {
  let { present } = spec;
  const register = (load?: () => Promise<unknown>) =>
    registerCard(kind, { ...spec, load, present: (data, context) => present?.(data, context) });
  return {
    register: () => register(),
    withView: (load) => ({ register: () => register(async () => (present ??= await load())) }),
    post: (data, options) => postCard(kind, data, options),
    revise: (message, data, { plain, rolls } = {}) =>
      update(message, {
        flags: cardFlags(kind, data),
        ...(plain !== undefined && { content: paragraphs(plain) }),
        ...(rolls && { rolls: rolls.map((roll) => JSON.stringify(roll)) }),
      }),
  };
}

/** Posts a line that is no card. */
export const say = async (plain: string, actor?: GameActor, options?: Omit<PostOptions, "plain">): Promise<boolean> =>
  (await postMessage({ ...options, plain, actor })) !== null;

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

export function watchCards(): void {
  for (const message of game.messages) file(message);
  onDocumentChange("ChatMessage", (message: Message, action) => {
    if (action === "delete") unfile(message);
    if (action !== "create" || !file(message)) return;
    arriving.add(message.id);
    setTimeout(() => noteShown(message), ARRIVAL_MS);
  });
}
