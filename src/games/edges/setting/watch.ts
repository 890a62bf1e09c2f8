import { currentGame } from "../../../foundry/game.ts";
import { reportingErrors } from "../../../foundry/notify.ts";
import { amActiveGM, amGM, myId, people } from "../../../foundry/users.ts";
import { currentOf } from "../../../rules/setting/setting-library.ts";
import { playShelf, SHELF_ID, shelf } from "../play/shelf.ts";
import { loadShipped, settingFlagOf, worldJournalOf } from "./sources.ts";

/** All that start-up needs of setting modules. The rest is fetched on first use. */

const dropOnTable = async (document: foundry.abstract.Document.Any): Promise<boolean> =>
  (await import("./drop.ts")).dropOnTable(document);

function copyIfDue(): void {
  if (!amActiveGM() || currentOf(shelf())?.timesCopied !== 0) return;
  void reportingErrors(async () => (await import("./world-copies.ts")).copyToWorld());
}

/** One client does it: the tab that made the oldest change, or in its user's absence the first of those online. */
function followIfDue(isOwnWork: boolean): void {
  const isMyJob = () => {
    const by = shelf().unfollowed[0]?.by;
    if (!by) return false;
    return by === myId() ? isOwnWork : people().every(({ id, online }) => !online || (id !== by && id >= myId()));
  };
  if (isMyJob()) void reportingErrors(async () => (await import("./following.ts")).followSetting(isMyJob));
}

function watchShelf(): void {
  let hasWritten = false;
  const catchUp = (isOwnWork: boolean) => {
    followIfDue(isOwnWork);
    copyIfDue();
  };
  Hooks.on("grani.logChanged", ({ id, wroteHere }) => id === SHELF_ID && catchUp((hasWritten ||= wroteHere)));
  Hooks.on("userConnected", () => catchUp(false));
  catchUp(true);
  const setting = currentOf(shelf());
  // The copying was cut off, and begins again.
  if (setting?.isCopying && amActiveGM())
    void reportingErrors(() => playShelf({ type: "uncopy", setting: setting.id }));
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
  watchShelf();
  Hooks.on("grani.settingChanged", (key) => {
    if (key !== "edges.factionInfluence" || !amActiveGM()) return;
    void reportingErrors(async () => (await import("./following.ts")).followInfluence());
  });
  // For the picker, which a GM can open again at any time.
  if (!shelf().isChosen || amGM()) void reportingErrors(loadShipped);
}
