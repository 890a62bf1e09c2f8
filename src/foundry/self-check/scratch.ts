import { flagsOf, trusted, untyped, type Data } from "../casts.ts";
import type { Message } from "../chat/cards.ts";
import { createActors, type GameActor } from "../documents.ts";
import { SYSTEM } from "../version.ts";
import { ensure } from "./probe.ts";

/** Throwaway documents. Each is flagged, so that a later run can sweep up after one that was cut short. */

const NAME = "Grani self-check";

export const scratchFlags = (more: Data = {}): Data => ({ [SYSTEM]: { selfCheck: true, ...more } });
export const isScratch = (document: object): boolean => flagsOf(document).selfCheck === true;

export async function scratchActor(data: Data = {}): Promise<GameActor> {
  const [actor] = await createActors([{ name: NAME, type: "character", flags: scratchFlags(), ...data }]);
  ensure(actor, `no actor was created from ${JSON.stringify(data)}`);
  return actor;
}

/** A journal entry that everyone owns, as the journal of moves is. */
export async function scratchJournal(): Promise<JournalEntry.Stored> {
  const data = { name: NAME, ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }, flags: scratchFlags() };
  const [journal] = trusted<JournalEntry.Stored[]>(await JournalEntry.createDocuments(untyped([data])));
  ensure(journal, "no journal entry was created");
  return journal;
}

export async function addScratchPage(journal: JournalEntry.Stored): Promise<JournalEntryPage.Stored> {
  const data = { name: NAME, type: "text", flags: scratchFlags({ entries: { first: "first" } }) };
  const [page] = trusted<JournalEntryPage.Stored[]>(
    await journal.createEmbeddedDocuments("JournalEntryPage", untyped([data])),
  );
  ensure(page, "no page was created");
  return page;
}

export const writeEntry = (page: JournalEntryPage.Stored, key: string, value = key): Promise<unknown> =>
  page.update(untyped({ flags: { [SYSTEM]: { entries: { [key]: value } } } }));

export async function scratchMessage(data: Data, options: Data = {}): Promise<Message> {
  const flags = { ...scratchFlags(trusted(data.flags)), "dice-so-nice": { skip: true } };
  const message = await ChatMessage.create(untyped({ content: `<p>${NAME}</p>`, ...data, flags }), untyped(options));
  ensure(message, "no message was created");
  return trusted(message);
}

interface Backend {
  get(documentClass: unknown, operation: object): Promise<unknown[]>;
}

/** The server's copy. A client applies each change to its own, which would look whole even if the server lost one. */
export async function stored<Kind extends { id: string }>(document: Kind): Promise<Kind> {
  const [copy] = await trusted<Backend>(CONFIG.DatabaseBackend).get(document.constructor, {
    query: { _id: document.id },
  });
  ensure(copy, "the server does not have the document");
  return trusted(copy);
}

export async function sweep(): Promise<void> {
  const kinds = [
    { all: game.messages.contents, remove: (ids: string[]) => ChatMessage.deleteDocuments(ids) },
    { all: game.actors.contents, remove: (ids: string[]) => Actor.deleteDocuments(ids) },
    { all: game.journal.contents, remove: (ids: string[]) => JournalEntry.deleteDocuments(ids) },
  ];
  for (const { all, remove } of kinds) {
    const ids = all.flatMap((document) => (isScratch(document) ? document.id : []));
    if (ids.length > 0) await remove(ids);
  }
  const left = [...game.messages.contents, ...game.actors.contents, ...game.journal.contents].filter(isScratch);
  ensure(left.length === 0, `${left.length} documents named "${NAME}" could not be deleted`);
}
