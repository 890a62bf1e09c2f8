import { actorByRef, update } from "../../../play/actors.ts";
import { lifeOf } from "../../../play/ledger/ledger.ts";
import { withLook } from "../../../play/look/emblem.ts";
import { myId } from "../../../play/people.ts";
import { paragraphs } from "../../../rules/common/html.ts";
import { lookFrom } from "../../../rules/common/look.ts";
import type { Member } from "../../../rules/edges/table/index.ts";
import { reportingErrors } from "../../../ui/notify.ts";
import { on } from "../../../world/events.ts";
import { dataOf } from "./data.ts";
import { currentTable, TABLE_KIND } from "./table-log.ts";

/** Turning a blueprint into an actor: a table move claims a blank, which is then filled in from that move. */

/** Claims that this tab has begun to write. */
const filling = new Map<string, Promise<boolean>>();

/** The same on any client, and harmless to repeat. Aspects and states come through the ledger. */
async function fillIn({ id, claim }: Member): Promise<unknown> {
  const actor = actorByRef(id);
  // An actor that has had data imported over it is no longer the claim's to fill.
  if (!claim || !actor?.isOwner || dataOf(actor).read(actor).claim === claim.id || lifeOf(actor) !== "") return;
  const { type, motivation, parameters, influence, goal, description } = claim.blueprint;
  const name = claim.blueprint.name.trim();
  const numbers = type === "faction" ? { influence } : { parameters, goal: { text: goal.trim() } };
  const system = { description: paragraphs(description), edges: { claim: claim.id, motivation, ...numbers } };
  const data = withLook({ name, prototypeToken: { name }, system }, claim.blueprint.look ?? lookFrom(id), actor);
  const write = filling.get(claim.id) ?? update(actor, data);
  filling.set(claim.id, write);
  return write.finally(() => filling.delete(claim.id));
}

export async function fillClaims(isMine: (member: Member) => boolean): Promise<void> {
  for (const member of Object.values(currentTable().members).filter(isMine)) await fillIn(member);
}

/** An author finishes their own claims, even after a rival has written over them; anyone else does so at login. */
export function watchClaims(): Promise<void> {
  const finishMine = () => void reportingErrors(() => fillClaims(({ claim }) => claim?.by === myId()));
  on("logChanged", ({ kind }) => kind === TABLE_KIND && finishMine());
  on("actorChanged", finishMine);
  return fillClaims(() => true);
}
