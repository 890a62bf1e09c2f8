import { currentGame } from "../../../foundry/game.ts";
import { reportingErrors } from "../../../foundry/notify.ts";
import { amActiveGM, amGM, myId } from "../../../foundry/users.ts";
import { currentOf } from "../../../rules/module/setting-library.ts";
import { SHELF_ID, shelf } from "../play/setting.ts";
import { loadShipped, settingFlagOf, worldJournalOf } from "./sources.ts";

/** All that start-up needs of setting modules. The rest is fetched on first use. */

const dropOnTable = async (document: foundry.abstract.Document.Any): Promise<boolean> =>
  (await import("./drop.ts")).dropOnTable(document);

function copyIfDue(): void {
  if (!amActiveGM() || currentOf(shelf())?.timesCopied !== 0) return;
  void reportingErrors(async () => (await import("./world-copies.ts")).copyToWorld());
}

/** A setting imported to the world, in Foundry's usual way, becomes the table's. */
function watchImports(): void {
  const importedSetting = (entry: JournalEntry.Implementation, options: object) =>
    !entry.pack && !("graniCopy" in options) && currentGame().id === "edges" ? settingFlagOf(entry) : null;
  const offer = (entry: JournalEntry.Implementation) => void reportingErrors(() => dropOnTable(entry));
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

/** Call once the world has loaded. */
export function startSettings(): void {
  watchImports();
  Hooks.on("grani.logChanged", ({ id }) => id === SHELF_ID && copyIfDue());
  Hooks.on("grani.settingChanged", (key) => {
    if (key !== "edges.factionInfluence" || !amActiveGM()) return;
    void reportingErrors(async () => (await import("./factions.ts")).followInfluence());
  });
  Hooks.on("userConnected", copyIfDue);
  copyIfDue();
  // For the picker, which a GM can open again at any time.
  if (!shelf().isChosen || amGM()) void reportingErrors(loadShipped);
}
