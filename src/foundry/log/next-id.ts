import { deriveId } from "../../rules/log/index.ts";
import { headerOf } from "./pages.ts";

/** The id of the next log of a kind, for one actor or for all. Two tabs that open one at once open the same log. */
export function nextLogId(kind: string, actorId = ""): string {
  for (let number = 0; ; number++) {
    const id = deriveId(kind, actorId, number);
    if (!headerOf(id)) return id;
  }
}
