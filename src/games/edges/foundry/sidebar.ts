import { currentGame } from "../../../play/game.ts";
import { amActiveGM, myId } from "../../../play/people.ts";
import { currentOf } from "../../../rules/setting/setting-library.ts";
import { reportingErrors } from "../../../ui/notify.ts";
import { trusted } from "../../../world/casts.ts";
import { on } from "../../../world/events.ts";
import { playShelf, shelf, SHELF_ID } from "../play/shelf.ts";
import { dropOnTable } from "../setting/drop.ts";
import { settingFlagOf } from "../setting/sources.ts";
import { worldJournalOf } from "./tried-copies.ts";
import { copyToWorld } from "./world-copies.ts";

/** The setting's journal entry and roll tables in Foundry's sidebar. */

function copyIfDue(): void {
  if (amActiveGM() && currentOf(shelf())?.timesCopied === 0) void reportingErrors(copyToWorld);
}

/** A setting imported to the world, in Foundry's usual way, becomes the table's. */
function watchImports(): void {
  const importedSetting = (entry: JournalEntry.Implementation, options: object) =>
    !entry.pack && !("graniCopy" in options) && currentGame().id === "edges" ? settingFlagOf(entry) : null;
  const offer = (entry: JournalEntry.Implementation) =>
    void reportingErrors(() => dropOnTable({ kind: "journal", journal: trusted(entry) }));
  Hooks.on("preCreateJournalEntry", (entry, _data, options) => {
    const setting = importedSetting(entry, options);
    if (!setting || !worldJournalOf(setting.id)) return true;
    // Foundry would make a second entry, or overwrite the first unasked.
    offer(entry);
    return false;
  });
  Hooks.on("createJournalEntry", (entry, options, userId) => {
    if (userId === myId() && importedSetting(entry, options)) offer(entry);
  });
}

export function watchSidebar(): void {
  watchImports();
  on("logChanged", ({ id }) => id === SHELF_ID && copyIfDue());
  on("presenceChanged", copyIfDue);
  copyIfDue();
  const setting = currentOf(shelf());
  // The copying was cut off, and begins again.
  if (setting?.isCopying && amActiveGM())
    void reportingErrors(() => playShelf({ type: "uncopy", setting: setting.id }));
}
