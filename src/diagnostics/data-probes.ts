import { documentAt } from "../foundry/documents.ts";
import { journalProblem, sharedJournals } from "../foundry/journal/journal.ts";
import { deletion } from "../foundry/version.ts";
import { createItems, itemsOf, newId, update } from "../play/actors.ts";
import { actorData, commonData } from "../play/data/common-data.ts";
import { flagsOf } from "../world/casts.ts";
import { ensure, ensureSame, type Probes } from "./probe.ts";
import { addScratchPage, scratchActor, scratchJournal, stored, writeEntry } from "./scratch.ts";

export const dataProbes: Probes = {
  sharedJournal() {
    ensure(journalProblem() === null, "this world has no journal of moves that the GM can write to");
    const barred = game.users.contents.filter(
      (user) => !sharedJournals("logs").some((entry) => entry.testUserPermission(user, "OWNER")),
    );
    ensure(barred.length === 0, `${barred.length} users do not own the journal of moves`);
  },

  async flagsMerge() {
    const journal = await scratchJournal();
    const page = await addScratchPage(journal);
    const move = JSON.stringify({ "a.b": " <i>«Ёж»</i> & -=x " });
    let heard: unknown;
    const hook = Hooks.on("updateJournalEntryPage", (changed, changes) => {
      if (changed.id === page.id) heard = flagsOf(changes).entries;
    });
    await writeEntry(page, "second", move).finally(() => Hooks.off("updateJournalEntryPage", hook));
    const copy = (await stored(journal)).pages.get(page.id);
    ensureSame("entries stored", copy && flagsOf(copy).entries, { first: "first", second: move });
    ensureSame("entries in the update hook", heard, { second: move });
  },

  async deleteGuard() {
    const journal = await scratchJournal();
    const page = await addScratchPage(journal);
    const hook = Hooks.on("preDeleteJournalEntryPage", ({ id }) => id !== page.id);
    await page.delete().finally(() => Hooks.off("preDeleteJournalEntryPage", hook));
    ensure(journal.pages.has(page.id), "a page was deleted though a hook refused");
  },

  async ledgerKeys() {
    const actor = await scratchActor();
    for (const ledger of [{ a: "[]" }, { "b-c": "[]" }, { d: "[]" }, deletion("a")])
      await update(actor, { system: { ledger } });
    ensureSame("ledger stored", actorData(await stored(actor)).ledger, { "b-c": "[]", d: "[]" });
  },

  async itemIds() {
    const actor = await scratchActor();
    const _id = newId();
    await createItems(actor, [{ _id, type: "state", name: "first" }]);
    ensure(actor.items.has(_id), "the item did not keep its id");
    // The refusal is what we hope for; what counts is what it leaves stored.
    await Promise.allSettled([createItems(actor, [{ _id, type: "state", name: "second" }])]);
    ensureSame(
      "items stored",
      itemsOf(await stored(actor)).map(({ name }) => name),
      ["first"],
    );
  },

  async htmlCleaned() {
    const actor = await scratchActor();
    await update(actor, { system: { description: '<p onclick="void 0">kept</p>' } });
    ensureSame("description stored", commonData(await stored(actor)).description, "<p>kept</p>");
  },

  async compendia() {
    const packs = game.packs.contents.filter(({ metadata }) => metadata.packageType === "system");
    ensure(packs.length > 0, "the system has no compendia");
    let total = 0;
    for (const pack of packs) {
      const [{ size }, documents] = [await pack.getIndex(), await pack.getDocuments()];
      ensure(size > 0 && documents.length === size, `${pack.collection}: ${documents.length} of ${size} entries load`);
      const uuid = documents[0]?.uuid;
      ensureSame("an entry found by its uuid", uuid && (await documentAt(uuid))?.uuid, uuid);
      total += size;
    }
    return `${total} entries in ${packs.length} compendia`;
  },
};
