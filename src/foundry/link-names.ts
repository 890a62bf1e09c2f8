import * as v from "valibot";
import { isKnownToAll } from "../play/players.ts";
import type { Readers } from "../world/world.ts";
import { isA } from "./documents.ts";

/** The name that a link to a document may show, which depends on who will read it. */

const namedSchema = v.object({ name: v.string() });

function mayKnow(user: User.Stored, document: unknown): boolean {
  if (!(document instanceof foundry.abstract.Document)) return false;
  if (isA(document, "Actor") && isKnownToAll(document)) return true;
  const parent: unknown = document.parent;
  // At Limited an actor or an item shows its name, but nothing that it holds.
  if (!parent && (isA(document, "Actor") || isA(document, "Item"))) return document.testUserPermission(user, "LIMITED");
  return document.testUserPermission(user, "OBSERVER") && (!parent || mayKnow(user, parent));
}

export function nameOfLink(uuid: string, readers: Readers): string | undefined {
  const document: unknown = fromUuidSync(uuid, { strict: false });
  if (!v.is(namedSchema, document)) return undefined;
  const [root, scope, packName] = uuid.split(".");
  const pack = root === "Compendium" ? game.packs.get(`${scope}.${packName}`) : undefined;
  const users = readers === "me" ? [game.user] : game.users.contents.filter(({ isGM }) => !isGM);
  const knows = (user: User.Stored) => (pack ? pack.testUserPermission(user, "OBSERVER") : mayKnow(user, document));
  return users.length > 0 && users.every(knows) ? document.name : undefined;
}
