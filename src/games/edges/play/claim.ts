import { actorByRef, update } from "../../../play/actors.ts";
import { finishFollowUps } from "../../../play/follow-ups.ts";
import { lifeOf } from "../../../play/ledger/ledger.ts";
import { settle } from "../../../play/ledger/settle.ts";
import { withLook } from "../../../play/look/emblem.ts";
import { myId, people } from "../../../play/people.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import { paragraphs } from "../../../rules/common/html.ts";
import { lookFrom } from "../../../rules/common/look.ts";
import type { Member } from "../../../rules/edges/table/index.ts";
import type { Action } from "../../../rules/edges/table/moves.ts";
import { listOf } from "../../../ui/i18n.ts";
import { refuse } from "../../../ui/notify.ts";
import { dataOf } from "./data.ts";
import { findBlank, isMisfiled } from "./reserve.ts";
import { t } from "./strings.ts";
import { currentTable, playTable, tableLog } from "./table-log.ts";

/** Turning a blueprint into an actor: a table move claims a blank, which is then filled in from that move. */

export function isUnfilled({ id, claim }: Member): boolean {
  const actor = actorByRef(id);
  // An actor that has had data imported over it is no longer the claim's to fill.
  return !!claim && !!actor?.isOwner && dataOf(actor).read(actor).claim !== claim.id && lifeOf(actor) === "";
}

/** The same on any client. Aspects and states come through the ledger. */
async function fillIn({ id, claim }: Member): Promise<void> {
  const actor = actorByRef(id);
  if (!claim || !actor) return;
  const { type, motivation, parameters, influence, goal, description } = claim.blueprint;
  const name = claim.blueprint.name.trim();
  const numbers = type === "faction" ? { influence } : { parameters, goal: { text: goal.trim() } };
  const system = { description: paragraphs(description), edges: { claim: claim.id, motivation, ...numbers } };
  await update(
    actor,
    withLook({ name, prototypeToken: { name }, system }, claim.blueprint.look ?? lookFrom(id), actor),
  );
  // On its own, since Foundry may not let a player move an actor. Then a GM's client does.
  if (isMisfiled(actor)) await update(actor, { folder: null }).catch(console.warn);
}

export const claimFollowUps = (): FollowUp[] =>
  Object.values(currentTable().members)
    .filter(isUnfilled)
    .map((member) => ({ key: `claim ${member.id}`, restsOn: tableLog(), run: () => fillIn(member) }));

export const noRoomText = (): string =>
  t("edges.reserve.empty", { names: listOf(people().flatMap(({ name, isGM }) => (isGM ? name : []))) });

/** Resolves to the new actor's id once it is whole, or to null if the reserve is empty or the move did not count. */
export async function bringToTable(
  wanted: Pick<Action<"create">, "blueprint" | "personal" | "source" | "copies">,
  onPicked?: (id: string) => void,
): Promise<string | null> {
  const figure = await findBlank(wanted.blueprint.type, wanted.source);
  if (!figure) {
    refuse(noRoomText());
    return null;
  }
  onPicked?.(figure);
  if (!(await playTable({ ...wanted, type: "create", figure }))) return null;
  await finishFollowUps(claimFollowUps);
  if (currentTable().members[figure]?.claim?.by !== myId()) return null;
  await settle(figure);
  return figure;
}
