import { actorByRef, createActors, mayCreateActors, update } from "../../../foundry/documents.ts";
import { listOf } from "../../../foundry/i18n.ts";
import { lifeOf } from "../../../foundry/ledger/ledger.ts";
import { settle } from "../../../foundry/ledger/settle.ts";
import { lookChanges } from "../../../foundry/look/emblem.ts";
import { paragraphs } from "../../../rules/common/html.ts";
import { refuse, reportingErrors } from "../../../foundry/notify.ts";
import { amGM, myId, people } from "../../../foundry/users.ts";
import { lookFrom } from "../../../rules/common/look.ts";
import type { Blueprint } from "../../../rules/edges/creation.ts";
import type { Member } from "../../../rules/edges/table/index.ts";
import { dataOf } from "./data.ts";
import { t } from "./strings.ts";
import { currentTable, playTable, TABLE_KIND } from "./table-log.ts";
import { blankData, blanks, leaveReserveFolder } from "./reserve.ts";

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
  const look = lookChanges(claim.blueprint.look ?? lookFrom(id), actor);
  const data = foundry.utils.mergeObject({ name, prototypeToken: { name }, system }, look);
  const write = filling.get(claim.id) ?? update(actor, data);
  filling.set(claim.id, write);
  return write.finally(() => filling.delete(claim.id));
}

async function fillClaims(isMine: (member: Member) => boolean): Promise<void> {
  for (const member of Object.values(currentTable().members).filter(isMine)) await fillIn(member);
}

/** An author finishes their own claims, even after a rival has written over them; anyone else does so at login. */
export function watchClaims(): Promise<void> {
  const finishMine = () => void reportingErrors(() => fillClaims(({ claim }) => claim?.by === myId()));
  Hooks.on("grani.logChanged", ({ kind }) => kind === TABLE_KIND && finishMine());
  Hooks.on("updateActor", finishMine);
  return fillClaims(() => true);
}

/** Only a GM can make an actor that everyone owns. */
const mayMakeBlanks = () => amGM() && mayCreateActors();

export const hasRoomFor = (kind: Blueprint["type"]): boolean => mayMakeBlanks() || blanks(kind).length > 0;

export const noRoomText = (): string =>
  t("edges.reserve.empty", { names: listOf(people().flatMap(({ name, isGM }) => (isGM ? name : []))) });

/** Resolves to the new actor's id, or to null if the reserve is empty or the move was refused. */
export async function bringToTable(
  blueprint: Blueprint,
  personal: boolean,
  onPicked?: (id: string) => void,
): Promise<string | null> {
  const free = blanks(blueprint.type);
  if (free.length === 0 && mayMakeBlanks()) free.push(...(await createActors([blankData(blueprint.type)])));
  // At random, so that two players seldom reach for the same one.
  const figure = free[Math.floor(Math.random() * free.length)]?.id;
  if (!figure) {
    refuse(noRoomText());
    return null;
  }
  onPicked?.(figure);
  if (!(await playTable({ type: "create", figure, blueprint, personal }))) return null;
  await fillClaims(({ id }) => id === figure);
  // A rival claim may have won meanwhile, and then its author is settling.
  if (currentTable().members[figure]?.claim?.by === myId()) await settle(figure);
  // Last and on its own: Foundry may not let a player move an actor. Then a GM's client does, when it tends the reserve.
  await leaveReserveFolder(figure).catch(console.warn);
  return figure;
}

export const addFaction = (blueprint: Blueprint): Promise<string | null> => bringToTable(blueprint, false);
