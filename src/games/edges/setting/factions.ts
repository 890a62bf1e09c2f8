import { actorByRef } from "../../../play/actors.ts";
import { actorData } from "../../../play/data/common-data.ts";
import { isEmblem, lookFrom } from "../../../rules/common/look.ts";
import { DESCRIPTION_LIMIT, LINE_LIMIT, type Blueprint } from "../../../rules/edges/creation.ts";
import { isCast, type Member } from "../../../rules/edges/table/index.ts";
import { currentOf, factionsOf, type Faction, type Setting, type SettingModule } from "../../../rules/setting/index.ts";
import { refuse } from "../../../ui/notify.ts";
import type { GameActor } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { newBlueprint, rollMissing } from "../creation/lists.ts";
import { bringToTable, claim, hasRoomFor } from "../play/bring-to-table.ts";
import { factionData, influenceOf } from "../play/data.ts";
import { options } from "../play/options.ts";
import { t } from "../play/setting-strings.ts";
import { playShelf, shelf } from "../play/shelf.ts";
import { currentTable, playTable } from "../play/table-log.ts";
import { originOf } from "./sources.ts";
import { spareMember } from "./spare-actors.ts";
import { withStockLines } from "./stock-lines.ts";

/** A setting's factions become actors at the table, each of them once. */

const LINES = ["name", "motivation", "concept", "flaw", "virtue", "positive", "negative"] as const;

export const factionsBy = (setting: Setting | undefined): Faction[] =>
  setting ? factionsOf(setting.id, setting.module) : [];

export const tableFactions = (): Faction[] => factionsBy(currentOf(shelf()));

const linkedTo = ({ id }: Pick<Faction, "id">): GameActor[] =>
  shelf().actors[id]?.flatMap((actor) => actorByRef(actor) ?? []) ?? [];

/** A copy that a GM imported from the compendium serves only if it is at the table, or this user may bring it there. */
function importedCopy({ id }: Pick<Faction, "id">): GameActor | undefined {
  const copies = world.actors.all().filter((actor) => originOf(actor)?.key === id);
  return copies.find((actor) => currentTable().members[actor.id]) ?? copies.find(({ isOwner }) => isOwner);
}

/** One whose maker was cut off before linking it. */
const unlinked = ({ id }: Pick<Faction, "id">): GameActor | undefined =>
  actorByRef(Object.values(currentTable().members).findLast(({ claim: made }) => made?.source === id)?.id ?? "");

export const actorOf = (faction: Pick<Faction, "id">): GameActor | undefined =>
  linkedTo(faction).at(-1) ?? unlinked(faction) ?? importedCopy(faction);

export const memberOf = (faction: Pick<Faction, "id">): Member | undefined =>
  currentTable().members[actorOf(faction)?.id ?? ""];

/** What the author left out is rolled. */
async function blueprintOf(faction: Faction): Promise<Blueprint> {
  const given = { ...newBlueprint("faction"), description: faction.description.slice(0, DESCRIPTION_LIMIT) };
  for (const line of LINES) given[line] = faction[line].slice(0, LINE_LIMIT);
  const look = isEmblem(faction.emblem) ? { ...lookFrom(faction.id), emblem: faction.emblem } : undefined;
  const module = currentOf(shelf())?.module;
  return rollMissing({
    ...(module ? await withStockLines(given, module) : given),
    look,
    influence: Math.min(8, Math.max(2, faction.influence ?? options.get().factionInfluence)),
  });
}

async function makeActor(faction: Faction): Promise<boolean> {
  const wanted = { blueprint: await blueprintOf(faction), personal: false, source: faction.id };
  const spare = spareMember(tableFactions());
  if (!spare && !hasRoomFor("faction")) return refuse(t("edges.setting.faction.noBlanks"));
  const made = await (spare
    ? claim({ ...wanted, type: "create", figure: spare.id, over: spare.claim?.id })
    : bringToTable(wanted));
  if (!made) return false;
  if (!(await playShelf({ type: "link", faction: faction.id, actor: made }))) return false;
  // If two players brought it in at once as two actors, the later one sees both, and sets the spare one aside.
  const linked = linkedTo(faction);
  const spares = linked.filter(
    ({ id }) => id !== linked.at(-1)?.id && currentTable().members[id]?.status === "playing",
  );
  for (const { id } of spares) await playTable({ type: "retire", figure: id });
  return true;
}

export async function bringIn(faction: Faction): Promise<boolean> {
  const [actor, member] = [actorOf(faction), memberOf(faction)];
  if (member?.status === "playing")
    return refuse(t("edges.setting.faction.already", { name: actor?.name ?? faction.name }));
  if (member) return playTable({ type: "recall", figure: member.id });
  if (!actor) return makeActor(faction);
  const isAdopted = await playTable({ type: "adopt", figure: actor.id, kind: "faction" });
  if (isAdopted) await giveStartingInfluence(faction);
  return isAdopted;
}

export function isUnplayed({ id, status }: Member): boolean {
  const table = currentTable();
  return (
    status === "playing" &&
    !isCast(table, id) &&
    !table.past.some(({ cast }) => cast.some(({ figure }) => figure === id))
  );
}

/** The table's option holds for a faction whose own influence nobody has chosen or played for. */
export async function giveStartingInfluence(faction: Faction): Promise<unknown> {
  const [actor, member, influence] = [actorOf(faction), memberOf(faction), options.get().factionInfluence];
  if (faction.influence !== null || !actor || !member || !isUnplayed(member)) return false;
  const isSetByHand = Object.keys(actorData(actor).epochs).length > 0;
  return !isSetByHand && influenceOf(actor) !== influence && factionData.update(actor, { influence });
}

/** The factions at the table whose lines this text changes. */
export function reworded({ id, module }: Setting, edited: SettingModule): string[] {
  const lines = new Map(factionsOf(id, module).map((faction) => [faction.id, JSON.stringify(faction)]));
  return factionsOf(id, edited)
    .filter((faction) => lines.has(faction.id) && lines.get(faction.id) !== JSON.stringify(faction) && actorOf(faction))
    .map(({ name }) => name);
}
