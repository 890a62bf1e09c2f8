import { actorByRef, itemsOf } from "../../../play/actors.ts";
import { actorData, commonData } from "../../../play/data/common-data.ts";
import { lifeOf } from "../../../play/ledger/ledger.ts";
import { paragraphs } from "../../../rules/common/html.ts";
import type { Member } from "../../../rules/edges/table/index.ts";
import { isSpare, startingItems } from "../../../rules/edges/table/members.ts";
import { factionData } from "../play/data.ts";
import { shelf } from "../play/shelf.ts";
import { currentTable } from "../play/table-log.ts";

/** Whether it is still just what its blueprint made, so that nobody's words are lost with it. */
function isUntouched({ id, claim }: Member): boolean {
  const actor = actorByRef(id);
  if (!claim || !actor?.isOwner || lifeOf(actor) !== "") return false;
  const { name, description, motivation } = claim.blueprint;
  const given = startingItems(currentTable()).flatMap((gain) =>
    gain.actor === id && gain.kind === "gain" ? gain.item : [],
  );
  const items = itemsOf(actor);
  const isGiven = (item: (typeof items)[number]) =>
    given.some(
      (each) =>
        each.id === item.id &&
        each.name === item.name &&
        (each.system.description ?? "") === commonData(item).description,
    );
  return (
    actor.name === name.trim() &&
    commonData(actor).description === paragraphs(description) &&
    factionData.read(actor).motivation === motivation &&
    Object.keys(actorData(actor).epochs).length === 0 &&
    items.length === given.length &&
    items.every(isGiven)
  );
}

/** A faction left over from a setting that was only tried on. Its actor can stand for another. */
export function spareMember(wanted: readonly { id: string }[]): Member | undefined {
  const [table, { actors, parked }] = [currentTable(), shelf()];
  const isLeftOver = (faction: string) => parked?.[faction] !== false && !wanted.some(({ id }) => id === faction);
  return Object.entries(actors)
    .flatMap(([faction, ids]) => (isLeftOver(faction) ? ids.flatMap((id) => table.members[id] ?? []) : []))
    .find((member) => isSpare(table, member) && isUntouched(member));
}
