import pLimit from "p-limit";
import { myId } from "../play/people.ts";
import { reportingErrors } from "../ui/notify.ts";
import { refreshViews } from "../ui/refresh.ts";
import { updateDocument } from "./documents.ts";
import { onDocumentChange } from "./hooks.ts";

/** A hero's tokens are linked to the actor. Each token of a monster is an actor of its own. */

const inTurn = pLimit(1);

/** Three wolves differ only in their tokens' names, which Foundry does not pass on to their actors. */
function nameActorOf(token: TokenDocument, userId: string): void {
  if (userId !== myId()) return;
  void inTurn(reportingErrors, () => {
    const { actor, name } = token;
    return actor?.isToken && name.trim() && name !== actor.name && updateDocument(actor, { name });
  });
}

export function watchTokens(): void {
  Hooks.on("createScene", ({ tokens }, _options, userId) => tokens.forEach((token) => nameActorOf(token, userId)));
  Hooks.on("createToken", (token, _options, userId) => nameActorOf(token, userId));
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    if ("name" in changes || "actorLink" in changes) nameActorOf(token, userId);
  });
  onDocumentChange("Scene", refreshViews);
  onDocumentChange("Token", refreshViews);
  Hooks.on("canvasReady", refreshViews);
}
