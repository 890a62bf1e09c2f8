import pLimit from "p-limit";
import * as v from "valibot";
import { newId } from "../../play/actors.ts";
import { games } from "../../play/game.ts";
import { amGM } from "../../play/people.ts";
import type { FollowUp } from "../../play/waiting.ts";
import { editsBetween, withEdits } from "../../rules/evening/adventure-edits.ts";
import { adventureSchema, withDistinctFigures, type Adventure } from "../../rules/evening/adventure.ts";
import { parseJson } from "../../rules/log/entry.ts";
import { deriveId } from "../../rules/log/index.ts";
import { textDraft, type Draft } from "../../ui/drafts.ts";
import { inform, refuse } from "../../ui/notify.ts";
import { flagsOf, type Data } from "../../world/casts.ts";
import type { JournalRecord } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import type { Evening } from "./evening.ts";
import { lastMove } from "./outline.ts";
import { offerReadyCharacters } from "./ready-characters.ts";
import { t } from "./strings.ts";

/** The GM's preparation is kept in journal entries that no player may see, and never in the shared journal. */

const editsSchema = v.fallback(v.record(v.string(), v.string()), {});

function asAdventure(value: unknown): Adventure | null {
  const parsed = v.safeParse(adventureSchema, value);
  return parsed.success ? withDistinctFigures(parsed.output) : null;
}

interface Read {
  stored: unknown;
  edits: string;
  unedited: Adventure | null;
  edited: Adventure | null;
}

/** The GM's screen reads every adventure at each drawing. */
const lastRead = new WeakMap<object, Read>();

function read(document: object): Read {
  const { adventure: stored, edits: changes } = flagsOf(document);
  const [known, edits] = [lastRead.get(document), JSON.stringify(changes ?? {})];
  if (known && known.stored === stored && known.edits === edits) return known;
  const unedited = asAdventure(parseJson(stored));
  const fresh = { stored, edits, unedited, edited: asAdventure(withEdits(unedited, v.parse(editsSchema, changes))) };
  lastRead.set(document, fresh);
  return fresh;
}

export const adventureIn = (document: object): Adventure | null => read(document).edited;

/** Without the edits that are kept beside it. */
export const uneditedAdventureIn = (document: object): Adventure | null => read(document).unedited;

/** A compendium's adventure as 0.2.0 shipped it. */
export const originalIn = (document: object): Adventure | null => asAdventure(parseJson(flagsOf(document).original));

const entryOf = ({ id }: Adventure) =>
  world.privateRecords.all("adventure").find((entry) => adventureIn(entry)?.id === id);

export const adventuresFor = ({ gameId }: Evening): Adventure[] =>
  amGM()
    ? world.privateRecords
        .all("adventure")
        .flatMap((entry) => adventureIn(entry) ?? [])
        .filter((each) => each.game === gameId)
    : [];

/** The id of the adventure that this GM has open. */
export const openAdventure = ({ id }: Evening): Draft<string> => textDraft(`${id}.adventure`);

/** Marks a piece as played. It is a hash, and tells the players nothing. */
export const markOf = ({ id }: Adventure, ...keys: string[]): string => deriveId("prepared", id, ...keys);

const create = (adventure: Adventure, flags: Data = {}) =>
  world.privateRecords.create(adventure.title, { adventure: JSON.stringify(adventure), ...flags });

const inTurn = pLimit(1);

/** Stores only the fields that `change` alters. */
export const editAdventure = (adventure: Adventure, change: (latest: Adventure) => Adventure): Promise<boolean> =>
  inTurn(async () => {
    const entry = entryOf(adventure);
    const latest = entry && adventureIn(entry);
    if (!latest) return refuse(t("evening.prep.gone"));
    const changed = change(latest);
    const title = changed.title.trim() || latest.title;
    const flags = { edits: editsBetween(latest, { ...changed, title }) };
    return world.privateRecords.update(entry.id, { name: title, flags });
  });

/** The one that this GM has open, or else the one being played. */
export function currentAdventure(evening: Evening): Adventure | undefined {
  const all = adventuresFor(evening);
  const played = lastMove(evening, "title")?.prepared;
  return (
    all.find(({ id }) => id === openAdventure(evening).value) ?? all.find((each) => markOf(each) === played) ?? all[0]
  );
}

/** What was played of it stays in the story. */
export async function deleteAdventure(adventure: Adventure): Promise<boolean> {
  const entry = entryOf(adventure);
  return entry !== undefined && world.privateRecords.delete(entry.id);
}

export async function newAdventure(evening: Evening): Promise<Adventure | null> {
  const adventure = v.parse(adventureSchema, { id: newId(), game: evening.gameId, title: t("evening.prep.untitled") });
  if (!(await create(adventure))) return null;
  openAdventure(evening).onChange(adventure.id);
  return adventure;
}

/** Shows the players its title page, and offers them its characters. This one write asks for it, and a follow-up does it. */
export function present(adventure: Adventure): Promise<boolean> {
  const [entry, flags] = [entryOf(adventure), { isToPresent: true }];
  return entry ? world.privateRecords.update(entry.id, { flags }) : create(adventure, flags);
}

async function finishPresenting(evening: Evening, entry: JournalRecord, adventure: Adventure): Promise<unknown> {
  const { title, premise, cover } = adventure;
  const shown = lastMove(evening, "title");
  const isShown = shown?.title === title && shown.premise === premise;
  const move = { type: "title", title, premise, cover, prepared: markOf(adventure) } as const;
  if (!(await offerReadyCharacters(adventure)) || !(isShown || (await evening.play(move)))) return false;
  return world.privateRecords.update(entry.id, { flags: { isToPresent: false } });
}

export const presentingFollowUps = (evening: Evening): FollowUp[] =>
  world.privateRecords.all("isToPresent").flatMap((entry) => {
    const adventure = flagsOf(entry).isToPresent === true && adventureIn(entry);
    if (!adventure || adventure.game !== evening.gameId) return [];
    return {
      key: `present ${entry.id}`,
      may: ({ isGM }) => isGM,
      run: () => finishPresenting(evening, entry, adventure),
    };
  });

/** Dropping an adventure again keeps the GM's edits and whatever has been played. */
export function takeAdventure(evening: Evening, dropped: Adventure): Promise<unknown> {
  return inTurn(async () => {
    if (!amGM()) return refuse(t("evening.prep.onlyGM"));
    if (dropped.game !== evening.gameId) {
      const game = games().find(({ id }) => id === dropped.game);
      return refuse(t("evening.prep.otherGame", { title: dropped.title, game: game?.title() ?? dropped.game }));
    }
    openAdventure(evening).onChange(dropped.id);
    if (!(await present(dropped))) return false;
    return inform(t("evening.prep.ready", { title: dropped.title }));
  });
}
