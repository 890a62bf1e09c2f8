import { deriveId } from "../../rules/log/index.ts";
import { actorData } from "../data/models.ts";
import { allActors } from "../documents.ts";
import { headerOf } from "./pages.ts";

/**
 * The id of the next log of a kind, for one actor or for all. Two tabs that open one at once open the same log. An id
 * in a ledger is taken even if no log has it: a log of that id would replace the effects stored there.
 */
export function nextLogId(kind: string, actorId = ""): string {
  const ledgers = allActors().map((actor) => actorData(actor).ledger);
  for (let number = 0; ; number++) {
    const id = deriveId(kind, actorId, number);
    if (!headerOf(id) && !ledgers.some((ledger) => id in ledger)) return id;
  }
}
