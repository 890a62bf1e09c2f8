import type { FoundrySide } from "../../../foundry/register.ts";
import { journalOfSetting } from "../../../foundry/world/sidebar.ts";
import { currentGame } from "../../../play/game.ts";
import { handToGame } from "../../../play/game-views.ts";
import { myId } from "../../../play/people.ts";
import { reportingErrors } from "../../../ui/notify.ts";
import { trusted } from "../../../world/casts.ts";
import { settingFlagOf } from "../setting/sources.ts";
import { facesOf, GraniRoll } from "../../../foundry/world/dice.ts";
import type { Placed } from "../../../rules/edges/dice.ts";
import { placedRoll } from "../roll/edges-roll.ts";

/** 4d10 placed on four parameters. Messages store it by this name. */
class EdgesRoll extends GraniRoll {
  get placed(): Placed {
    return placedRoll({ faces: facesOf(this), options: this.options }).placed;
  }

  get successes(): number {
    return this.placed.hand.length;
  }
}

/** A setting imported to the world, in Foundry's usual way, becomes the table's. */
function watchImports(): void {
  const importedSetting = (entry: JournalEntry.Implementation, options: object) =>
    !entry.pack && !("graniCopy" in options) && currentGame().id === "edges" ? settingFlagOf(entry) : null;
  const offer = (entry: JournalEntry.Implementation) =>
    void reportingErrors(() => handToGame({ kind: "journal", journal: trusted(entry) }));
  Hooks.on("preCreateJournalEntry", (entry, _data, options) => {
    const setting = importedSetting(entry, options);
    if (!setting || !journalOfSetting(setting.id)) return true;
    // Foundry would make a second entry, or overwrite the first unasked.
    offer(entry);
    return false;
  });
  Hooks.on("createJournalEntry", (entry, options, userId) => {
    if (userId === myId() && importedSetting(entry, options)) offer(entry);
  });
}

export default { id: "edges", rolls: [EdgesRoll], start: watchImports } satisfies FoundrySide;
