import * as v from "valibot";
import { create } from "../foundry/documents.ts";
import { itemsOf } from "../play/actors.ts";
import { actorData } from "../play/data/common-data.ts";
import { flagsOf } from "../world/casts.ts";
import { visibilityOption } from "./chat-probes.ts";
import { probeCard } from "./probe-card.ts";
import { ensure, ensureSame, eventually, type PlayerProbe, type Probes } from "./probe.ts";
import {
  addScratchPage,
  scratchActor,
  scratchData,
  scratchJournal,
  scratchMessage,
  stored,
  writeEntry,
} from "./scratch.ts";

/** What play with no GM rests on. A GM may do anything, so only a player's client can try these. */

const WRITES = 15;
const PAGES = 4;

const keysOf = (page: object | undefined) =>
  Object.keys(v.parse(v.record(v.string(), v.unknown()), (page && flagsOf(page).entries) ?? {})).sort();

export const playerProbes: Probes<PlayerProbe> = {
  async queries(helper) {
    ensureSame("the user who answered", await helper.ask({ task: "answer" }), helper.id);
  },

  async playerAddsPage(helper) {
    const journal = await scratchJournal();
    const id = v.parse(v.string(), await helper.ask({ task: "addPage", journal: journal.id }));
    await eventually(() => journal.pages.get(id), "the player's page did not reach this client");
    ensure((await stored(journal)).pages.has(id), "the player's page is not stored");
  },

  async playerEditsPage(helper) {
    const journal = await scratchJournal();
    const page = await addScratchPage(journal);
    await helper.ask({ task: "write", journal: journal.id, page: page.id, keys: ["player"] });
    ensure(keysOf((await stored(journal)).pages.get(page.id)).includes("player"), "the player's entry is not stored");
  },

  async simultaneousWrites(helper) {
    const journal = await scratchJournal();
    const page = await addScratchPage(journal);
    const [mine = [], theirs = []] = ["gm", "player"].map((who) =>
      Array.from({ length: WRITES }, (_, n) => `${who}${n}`),
    );
    const writeMine = async () => {
      for (const key of mine) await writeEntry(page, key);
    };
    await Promise.all([helper.ask({ task: "write", journal: journal.id, page: page.id, keys: theirs }), writeMine()]);
    const kept = keysOf((await stored(journal)).pages.get(page.id));
    const lost = ["first", ...mine, ...theirs].filter((key) => !kept.includes(key));
    ensure(lost.length === 0, `the server lost ${lost.length} of ${2 * WRITES + 1} entries`);
    await eventually(() => keysOf(page).length === kept.length, "this client lacks entries that the server has");
  },

  async simultaneousPages(helper) {
    const journal = await scratchJournal();
    const both = () => [helper.ask({ task: "addPage", journal: journal.id }), addScratchPage(journal)];
    const results = await Promise.allSettled(Array.from({ length: PAGES }, both).flat());
    for (const result of results) if (result.status === "rejected") throw result.reason;
    ensureSame("pages stored", (await stored(journal)).pages.size, 2 * PAGES);
  },

  async playerSettles(helper) {
    const actor = await scratchActor({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    await helper.ask({ task: "settle", actor: actor.id });
    const copy = await stored(actor);
    ensureSame("items and ledger", [itemsOf(copy).length, actorData(copy).ledger], [1, { player: "[]" }]);
  },

  async playerLeavesFolder(helper) {
    const [folder] = await create("Folder", [scratchData({ type: "Actor" })]);
    ensure(folder, "no folder was created");
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const actor = await scratchActor({ ownership, folder: folder.id });
    await helper.ask({ task: "leaveFolder", actor: actor.id });
    ensureSame("the actor's folder", (await stored(actor)).toObject().folder, null);
  },

  async playerOwnFlags(helper) {
    ensure((await helper.ask({ task: "ownFlag" })) === true, "the player's flag was not written");
  },

  async hiddenRollMasked(helper) {
    const secret = "secret-outcome";
    const rolls = [await new Roll("1d6").evaluate({ allowInteractive: false })];
    const message = await scratchMessage(
      { content: `<p>${secret}</p>`, rolls, flags: probeCard(secret) },
      visibilityOption("blind"),
    );
    const seenSchema = v.object({ visible: v.boolean(), card: v.boolean(), body: v.string() });
    const { visible, card, body } = v.parse(seenSchema, await helper.ask({ task: "read", message: message.id }));
    ensureSame(
      "what the player gets",
      { visible, card, text: body.includes(secret) },
      { visible: false, card: false, text: false },
    );
  },
};
