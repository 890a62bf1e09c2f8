import * as v from "valibot";
import { reportingErrors } from "../../ui/notify.ts";
import { trusted } from "../../world/casts.ts";
import type { Dropped, JournalRecord } from "../../world/records.ts";
import { documentAt, isA } from "../documents.ts";

const dragSchema = v.object({ uuid: v.string() });

/** A compendium's folder holds index entries, not documents. */
async function onlyJournalIn({ contents }: Folder.Stored): Promise<JournalRecord | null> {
  const [only, second] = contents;
  const entry = only && !second && (await documentAt(only.uuid));
  return isA(entry, "JournalEntry") ? entry : null;
}

async function asDropped(document: unknown): Promise<Dropped> {
  if (isA(document, "JournalEntryPage")) return asDropped(document.parent);
  if (isA(document, "JournalEntry")) return { kind: "journal", journal: document };
  if (isA(document, "Actor")) return { kind: "actor", actor: document };
  if (isA(document, "Item")) return { kind: "item", item: document };
  if (isA(document, "Folder") && document.type === "JournalEntry")
    return { kind: "journals", name: document.name, only: await onlyJournalIn(document) };
  if (!isA(document, "RollTable")) return { kind: "other" };
  const { name, flags, formula, results } = document;
  return { kind: "table", name, flags, formula: formula ?? "", results: trusted(results.contents) };
}

/** Calls `handler` with any world or compendium document that is dropped on `root`. */
export function onDrop(root: HTMLElement, handler: (dropped: Dropped) => unknown): void {
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    if (!v.is(dragSchema, data)) return;
    event.preventDefault();
    void reportingErrors(async () => {
      const dropped = await fromUuid(data.uuid);
      return dropped && handler(await asDropped(dropped));
    });
  });
}
