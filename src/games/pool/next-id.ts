import { headerOf } from "../../foundry/log/pages.ts";
import { deriveId } from "../../rules/log/index.ts";

/** The id of a character's next log of a kind. Two tabs that open one at the same moment open the same log. */
export function nextLogId(kind: string, actorId: string): string {
  for (let number = 0; ; number++) {
    const id = deriveId(kind, actorId, number);
    if (!headerOf(id)) return id;
  }
}
