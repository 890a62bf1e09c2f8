import { actorByRef, itemsOf } from "../../../play/actors.ts";
import { actorData, commonData } from "../../../play/data/common-data.ts";
import { lifeOf } from "../../../play/ledger/ledger.ts";
import { paragraphs } from "../../../rules/common/html.ts";
import type { Member, Table } from "../../../rules/edges/table/index.ts";
import { isSpare, startingItems } from "../../../rules/edges/table/members.ts";
import { factionData } from "../play/data.ts";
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

/** Factions left over from settings that were only tried on. Their actors can stand for others. */
export function spareMembers(table: Table, wanted: readonly { id: string }[]): Member[] {
  const isLeftOver = ({ claim, isParked }: Member) =>
    claim?.source !== undefined && isParked !== false && !wanted.some(({ id }) => id === claim.source);
  return Object.values(table.members).filter(
    (member) => isLeftOver(member) && isSpare(table, member) && isUntouched(member),
  );
}
