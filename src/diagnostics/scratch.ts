import { create, remove } from "../foundry/documents.ts";
import { flagsOf, trusted, type Data } from "../world/casts.ts";
import { SYSTEM } from "../world/system-id.ts";
import { ensure } from "./probe.ts";

/** Throwaway documents. Each is flagged, so that a later run can sweep up after one that was cut short. */

const NAME = "Grani self-check";

const scratchFlags = (more: Data = {}): Data => ({ [SYSTEM]: { selfCheck: true, ...more } });
export const scratchData = (data: Data): Data => ({ name: NAME, flags: scratchFlags(), ...data });
export const isScratch = (document: object): boolean => flagsOf(document).selfCheck === true;

export async function scratchActor(data: Data = {}): Promise<Actor.Implementation> {
  const [actor] = await create("Actor", [scratchData({ type: "character", ...data })]);
  ensure(actor, `no actor was created from ${JSON.stringify(data)}`);
  return actor;
}

/** A journal entry that everyone owns, as the journal of moves is. */
export async function scratchJournal(): Promise<JournalEntry.Stored> {
  const data = scratchData({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  const [journal] = await create("JournalEntry", [data]);
  ensure(journal, "no journal entry was created");
  return journal;
}

export async function addScratchPage(journal: JournalEntry.Stored, more: Data = {}): Promise<JournalEntryPage.Stored> {
  const data = { name: NAME, type: "text", flags: scratchFlags({ entries: { first: "first" } }), ...more };
  const [page] = await create("JournalEntryPage", [data], { parent: journal });
  ensure(page, "no page was created");
  return page;
}

export const writeEntry = (page: JournalEntryPage, key: string, value = key): Promise<unknown> =>
  page.update({ flags: { [SYSTEM]: { entries: { [key]: value } } } });

export async function scratchMessage(
  data: Data & { flags?: Data },
  options: Data = {},
): Promise<ChatMessage.Implementation> {
  const flags = { ...scratchFlags(data.flags), "dice-so-nice": { skip: true } };
  const [message] = await create("ChatMessage", [{ content: `<p>${NAME}</p>`, ...data, flags }], options);
  ensure(message, "no message was created");
  return message;
}

interface Backend<Kind> {
  get(documentClass: unknown, operation: object): Promise<Kind[]>;
}

/** The server's copy. A client applies each change to its own, which would look whole even if the server lost one. */
export async function stored<Kind extends { id: string }>(document: Kind): Promise<Kind> {
  const [copy] = await trusted<Backend<Kind>>(CONFIG.DatabaseBackend).get(document.constructor, {
    query: { _id: document.id },
  });
  ensure(copy, "the server does not have the document");
  return copy;
}

export async function sweep(): Promise<void> {
  const collections = [game.messages, game.actors, game.journal, game.tables, game.macros, game.folders, game.scenes];
  const scratchIn = ({ contents }: { contents: { id: string }[] }) => contents.filter(isScratch).map(({ id }) => id);
  for (const collection of collections) await remove(collection.documentName, scratchIn(collection));
  const left = collections.flatMap(scratchIn);
  ensure(left.length === 0, `${left.length} documents named "${NAME}" could not be deleted`);
}
