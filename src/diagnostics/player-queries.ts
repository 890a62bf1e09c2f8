import * as v from "valibot";
import { updateDocument } from "../foundry/documents.ts";
import { deletion } from "../foundry/version.ts";
import { createItems, update } from "../play/actors.ts";
import { flagsOf } from "../world/casts.ts";
import { SYSTEM } from "../world/system-id.ts";
import { registerProbeCard } from "./probe-card.ts";
import { ensure, errandSchema, eventually } from "./probe.ts";
import { addScratchPage, isScratch, writeEntry } from "./scratch.ts";

/** What a player's client does when the self-check asks. Any user can ask, so it touches only scratch documents. */

async function scratch<Kind extends object>(look: () => Kind | undefined): Promise<Kind> {
  const document = await eventually(look, "the player's client did not receive the document");
  ensure(isScratch(document), "the document is not the self-check's");
  return document;
}

export async function runErrand(data: unknown): Promise<unknown> {
  const errand = v.parse(errandSchema, data);
  switch (errand.task) {
    case "answer":
      return game.user.id;
    case "addPage":
      return (await addScratchPage(await scratch(() => game.journal.get(errand.journal)))).id;
    case "write": {
      const page = await scratch(() => game.journal.get(errand.journal)?.pages.get(errand.page));
      for (const key of errand.keys) await writeEntry(page, key);
      return true;
    }
    case "settle": {
      const actor = await scratch(() => game.actors.get(errand.actor));
      await createItems(actor, [{ type: "state", name: actor.name }]);
      return update(actor, { system: { ledger: { player: "[]" } } });
    }
    case "leaveFolder":
      return update(await scratch(() => game.actors.get(errand.actor)), { folder: null });
    case "ownFlag": {
      await updateDocument(game.user, { flags: { [SYSTEM]: { probe: true } } });
      const written = flagsOf(game.user).probe === true;
      await updateDocument(game.user, { flags: { [SYSTEM]: deletion("probe") } });
      return written;
    }
    case "read": {
      const message = await scratch(() => game.messages.get(errand.message));
      registerProbeCard();
      const html = await message.renderHTML();
      const body = html.querySelector(".message-content")?.textContent ?? "";
      return { visible: message.isContentVisible, card: html.querySelector(".grani") !== null, body };
    }
  }
}
