import pLimit from "p-limit";
import { sourceOf, type Effect } from "../../rules/log/effects.ts";
import { isConnectionLost } from "../connection.ts";
import { isFromNewerVersion } from "../data/models.ts";
import { actorById, allActors, createItems, deleteItems, update, type GameActor } from "../documents.ts";
import { emit, onDocumentChange } from "../hooks.ts";
import { wroteHere } from "../log/pages.ts";
import { reportingErrors } from "../notify.ts";
import { myId } from "../users.ts";
import { SYSTEM } from "../system-id.ts";
import { viewsReleased } from "../view/refresh.ts";
import { pendingItemChanges, type HeldState } from "./items.ts";
import { booksOf, forgetBooks, watchEffects } from "./ledger.ts";

/**
 * Copies the logs' effects to actors. Anyone who may write an actor can do it, and doing it twice is harmless; but
 * Foundry reports a second creation of one item as an error, so clients take turns. The tab that made the move goes at
 * once, and the others only step in if the work is still undone.
 */

const TURN_MS = 2500;
const timers = new Map<string, ReturnType<typeof setTimeout>>();
const inOrder = pLimit(1);

function isUnsettled(actor: GameActor): boolean {
  const { create, remove } = pendingItemChanges(actor);
  return create.length + remove.length + Object.keys(booksOf(actor).unsettled).length > 0;
}

async function write(actorId: string): Promise<void> {
  await viewsReleased();
  const actor = actorById(actorId);
  if (!actor?.isOwner || isConnectionLost() || isFromNewerVersion(actor) || !isUnsettled(actor)) return;
  // Items first: the ledger entry marks the work as done, so a crash half-way leaves it to be done again.
  const { ledger, unsettled } = booksOf(actor);
  const { create, remove } = pendingItemChanges(actor);
  const items = create.map(({ id, ...data }) => ({
    _id: id,
    ...data,
    flags: { [SYSTEM]: { gainedBy: sourceOf(ledger, id) ?? "" } },
  }));
  try {
    if (items.length > 0 && !(await createItems(actor, items))) return;
    if (!(await deleteItems(actor, remove))) return;
  } catch (error) {
    // Another client got there first, if these items are now as they should be.
    if (create.some(({ id }) => !actor.items.has(id)) || remove.some((id) => actor.items.has(id))) throw error;
  }
  if (Object.keys(unsettled).length > 0 && !(await update(actor, { system: { ledger: unsettled } }))) return;
  emit("settled", actor);
}

export const settle = (actorId: string): Promise<void> => inOrder(() => reportingErrors(() => write(actorId)));

function settleInTurn(actor: GameActor | undefined): void {
  if (!actor?.isOwner) return;
  // Each change starts the wait anew, or an old timer could fire in the middle of someone else's work.
  clearTimeout(timers.get(actor.id));
  if (!isUnsettled(actor)) return;
  const owners = game.users.contents.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  const ahead = owners.filter(({ id }) => id < myId()).length;
  // The random part separates two tabs of one user.
  const delay = TURN_MS * (ahead + 0.5 + Math.random() / 2);
  const timer = setTimeout(() => void settle(actor.id), delay);
  timers.set(actor.id, timer);
}

/** Writes effects that come from no log. The same key again replaces them, so a repeat adds nothing. */
export async function recordEffects(actor: GameActor, key: string, effects: Effect[]): Promise<boolean> {
  const items = effects.flatMap((effect) => (effect.kind === "gain" ? [effect.item] : []));
  const fresh = items.filter(({ id }) => !actor.items.has(id)).map(({ id, ...data }) => ({ _id: id, ...data }));
  if (fresh.length > 0 && !(await createItems(actor, fresh))) return false;
  if (!(await update(actor, { system: { ledger: { [key]: JSON.stringify(effects) } } }))) return false;
  await settle(actor.id);
  return true;
}

/** Removes a state by hand, on the record, so that the scene which gave it cannot bring it back. */
export const removeState = (actor: GameActor, { id, name, polarity }: HeldState): Promise<boolean> =>
  recordEffects(actor, `removed-${id}`, [
    { kind: "lose", actor: actor.id, item: { id, type: "state", name, system: { polarity } } },
  ]);

export function startSettling(): void {
  watchEffects((actorIds, logId) => {
    for (const id of actorIds) {
      if (wroteHere(logId)) void settle(id);
      else if (game.ready) settleInTurn(actorById(id));
    }
  });
  // A lagging tab may have written an outdated entry, or an item that has since been lost.
  const recheck = (actor: GameActor | null | undefined) => {
    if (!actor) return;
    forgetBooks(actor);
    settleInTurn(actorById(actor.id));
  };
  onDocumentChange("Actor", recheck);
  onDocumentChange("Item", (item: { parent: GameActor | null }) => recheck(item.parent));
  Hooks.once("ready", () => allActors().forEach(settleInTurn));
}
