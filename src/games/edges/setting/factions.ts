import { actorData } from "../../../foundry/data/common-data.ts";
import type { Setting } from "../../../rules/module/index.ts";
import { actorByRef, allActors, type GameActor } from "../../../foundry/documents.ts";
import { refuse } from "../../../foundry/notify.ts";
import { isEmblem, lookFrom } from "../../../rules/common/look.ts";
import { DESCRIPTION_LIMIT, LINE_LIMIT, type Blueprint } from "../../../rules/edges/creation.ts";
import { isCast, type Member } from "../../../rules/edges/table/index.ts";
import { currentOf, factionsOf, type Faction, type SettingModule, type Shelf } from "../../../rules/module/index.ts";
import { newBlueprint, rollMissing } from "../creation/lists.ts";
import { addFaction, hasRoomFor, claim } from "../play/bring-to-table.ts";
import { factionData, influenceOf } from "../play/data.ts";
import { currentTable, playTable } from "../play/table-log.ts";
import { playShelf, shelf } from "../play/setting.ts";
import { originOf } from "./sources.ts";
import { t } from "../play/setting-strings.ts";
import { options } from "../play/options.ts";
import { spareMember } from "./spare-actors.ts";
import { withStockLines } from "./stock-lines.ts";

/** A setting's factions become actors at the table, each of them once. */

/** More would crowd the cast. The rest wait in the setting's window. */
const BROUGHT_UNASKED = 6;
const LINES = ["name", "motivation", "concept", "flaw", "virtue", "positive", "negative"] as const;

export function factionsIn(state: Shelf): Faction[] {
  const setting = currentOf(state);
  return setting ? factionsOf(setting.id, setting.module) : [];
}

const linkedTo = ({ id }: Faction): GameActor[] =>
  shelf().actors[id]?.flatMap((actor) => actorByRef(actor) ?? []) ?? [];

/** The actor it became, or the copy that a GM imported from the compendium. */
export const actorOf = (faction: Faction): GameActor | undefined =>
  linkedTo(faction).at(-1) ?? allActors().find((actor) => originOf(actor)?.key === faction.id);

export const memberOf = (faction: Faction): Member | undefined => currentTable().members[actorOf(faction)?.id ?? ""];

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
  const blueprint = await blueprintOf(faction);
  const spare = spareMember(factionsIn(shelf()));
  if (!spare && !hasRoomFor("faction")) return refuse(t("edges.setting.faction.noBlanks"));
  const made = await (spare
    ? claim({ type: "create", figure: spare.id, over: spare.claim?.id, blueprint, personal: false })
    : addFaction(blueprint));
  if (!made) return false;
  if (!(await playShelf({ type: "link", faction: faction.id, actor: made }))) return false;
  // If two players brought it in at once, the later one sees both actors, and sets the spare one aside.
  const spares = linkedTo(faction)
    .slice(0, -1)
    .filter(({ id }) => currentTable().members[id]?.status === "playing");
  for (const { id } of spares) await playTable({ type: "retire", figure: id });
  return true;
}

export async function bringIn(faction: Faction): Promise<boolean> {
  const [actor, member] = [actorOf(faction), memberOf(faction)];
  if (member?.status === "playing")
    return refuse(t("edges.setting.faction.already", { name: actor?.name ?? faction.name }));
  if (member) return playTable({ type: "recall", figure: member.id });
  if (actor) return playTable({ type: "adopt", figure: actor.id, kind: "faction" });
  return makeActor(faction);
}

function isUnplayed({ id, status }: Member): boolean {
  const table = currentTable();
  return (
    status === "playing" &&
    !isCast(table, id) &&
    !table.past.some(({ cast }) => cast.some(({ figure }) => figure === id))
  );
}

const isParkedNow = ({ id }: Faction) => shelf().parked?.[id] ?? true;

const missingFrom = (list: Faction[]) => {
  const ids = new Set(list.map(({ id }) => id));
  return ({ id }: Faction) => !ids.has(id);
};

/** Those that a change from one text to another sets aside. */
export const unplayedLeaving = (old: Faction[], wanted: Faction[]): Faction[] =>
  old.filter(missingFrom(wanted)).filter((faction) => [memberOf(faction)].some((one) => one && isUnplayed(one)));

/** After the shelf has changed: sets aside the old text's unplayed factions, and brings in the new one's. */
export async function followSetting(before: Shelf): Promise<void> {
  const [old, wanted] = [factionsIn(before), factionsIn(shelf())];
  const leaving = unplayedLeaving(old, wanted);
  for (const faction of old.filter(missingFrom(wanted))) {
    const [member, isParked] = [memberOf(faction), leaving.includes(faction)];
    if (!member) continue;
    if (isParked !== isParkedNow(faction)) await playShelf({ type: "park", faction: faction.id, isParked });
    if (isParked) await playTable({ type: "retire", figure: member.id });
  }
  // One that the old text had too stays as the players left it, even if they set it aside or deleted it.
  for (const faction of wanted.filter(missingFrom(old)).slice(0, BROUGHT_UNASKED)) {
    const status = memberOf(faction)?.status;
    const isDue = status === undefined || (status === "retired" && isParkedNow(faction));
    if (isDue && !(await bringIn(faction))) return;
  }
}

/** Gives the table's starting influence to the setting's factions whose own nobody has chosen or played for. */
export async function followInfluence(): Promise<void> {
  const influence = options.get().factionInfluence;
  for (const faction of factionsIn(shelf()).filter((each) => each.influence === null)) {
    const [actor, member] = [actorOf(faction), memberOf(faction)];
    if (!actor || !member || !isUnplayed(member) || Object.keys(actorData(actor).epochs).length > 0) continue;
    if (influenceOf(actor) !== influence) await factionData.update(actor, { influence });
  }
}

/** The factions at the table whose lines this text changes. */
export function reworded({ id, module }: Setting, edited: SettingModule): string[] {
  const lines = new Map(factionsOf(id, module).map((faction) => [faction.id, JSON.stringify(faction)]));
  return factionsOf(id, edited)
    .filter((faction) => lines.has(faction.id) && lines.get(faction.id) !== JSON.stringify(faction) && actorOf(faction))
    .map(({ name }) => name);
}
