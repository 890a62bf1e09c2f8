import { actorByRef } from "../../../play/actors.ts";
import { actorData } from "../../../play/data/common-data.ts";
import { BY_THE_TABLE } from "../../../play/follow-ups.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import { isEmblem, lookFrom } from "../../../rules/common/look.ts";
import { withWritten, type Blueprint } from "../../../rules/edges/creation.ts";
import { inPlay, isUnplayed, leaveWithSetting, madeFrom } from "../../../rules/edges/table/index.ts";
import type { Claim, Member, Table } from "../../../rules/edges/table/index.ts";
import { currentOf, currentText, factionsOf } from "../../../rules/setting/index.ts";
import type { Faction, Setting, SettingModule } from "../../../rules/setting/index.ts";
import { refuse } from "../../../ui/notify.ts";
import type { GameActor } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { newBlueprint, rollMissing } from "../creation/lists.ts";
import { isUnfilled } from "../play/claim.ts";
import { factionData } from "../play/data.ts";
import { options } from "../play/options.ts";
import { findBlank } from "../play/reserve.ts";
import { t } from "../play/strings.ts";
import { shelf, SHELF_ID, shelfLog } from "../play/shelf.ts";
import { currentTable, playTable } from "../play/table-log.ts";
import { originOf } from "./sources.ts";
import { spareMembers } from "./spare-actors.ts";
import { withStockLines } from "./stock-lines.ts";

/** A setting's factions become actors at the table, each of them once. */

type FactionId = Pick<Faction, "id">;

/** More would crowd the cast. The rest wait in the setting's window. */
const BROUGHT_UNASKED = 6;

const factionsBy = (setting: Setting | undefined): Faction[] => (setting ? factionsOf(setting.id, setting.module) : []);

export const tableFactions = (): Faction[] => factionsBy(currentOf(shelf()));

/** Earlier releases linked a faction to its actor in the setting's log. The actor may have been used again since. */
const linkedTo = ({ id }: FactionId): string[] =>
  shelf().actors[id]?.filter((actor) => (currentTable().members[actor]?.claim?.source ?? id) === id) ?? [];

/** A copy that a GM imported from the compendium serves only if it is at the table, or this user may bring it there. */
function importedCopy({ id }: FactionId): GameActor | undefined {
  const copies = world.actors.all().filter((actor) => originOf(actor)?.key === id);
  return copies.find((actor) => currentTable().members[actor.id]) ?? copies.find(({ isOwner }) => isOwner);
}

export function actorOf(faction: FactionId): GameActor | undefined {
  const ids = [...madeFrom(currentTable(), faction.id).map(({ id }) => id), ...linkedTo(faction)];
  return ids.flatMap((id) => actorByRef(id) ?? []).at(-1) ?? importedCopy(faction);
}

export const memberOf = (faction: FactionId): Member | undefined => currentTable().members[actorOf(faction)?.id ?? ""];

/** What the author left out is rolled. */
async function blueprintOf(faction: Faction): Promise<Blueprint> {
  const given = withWritten(newBlueprint("faction"), faction);
  const look = isEmblem(faction.emblem) ? { ...lookFrom(faction.id), emblem: faction.emblem } : undefined;
  const module = currentOf(shelf())?.module;
  return rollMissing({
    ...(module ? await withStockLines(given, module) : given),
    look,
    influence: Math.min(8, Math.max(2, faction.influence ?? options.get().factionInfluence)),
  });
}

/** Finds each faction a spare or blank actor, for as long as there are any. */
async function claimsFor(factions: Faction[], table: Table): Promise<Claim[]> {
  const spares = spareMembers(table, tableFactions());
  const claims: Claim[] = [];
  for (const faction of factions) {
    const spare = spares.shift();
    const taken = claims.map(({ figure }) => figure);
    const figure = spare?.id ?? (await findBlank("faction", faction.id, taken));
    if (!figure) break;
    const copies = madeFrom(table, faction.id).length;
    claims.push({ figure, blueprint: await blueprintOf(faction), over: spare?.claim?.id, source: faction.id, copies });
  }
  if (claims.length < factions.length) refuse(t("edges.setting.faction.noBlanks"));
  return claims;
}

export async function bringIn(faction: Faction): Promise<boolean> {
  const [actor, member] = [actorOf(faction), memberOf(faction)];
  if (member?.status === "playing")
    return refuse(t("edges.setting.faction.already", { name: actor?.name ?? faction.name }));
  if (member) return playTable({ type: "recall", figure: member.id, goal: "" });
  if (actor) return playTable({ type: "adopt", figure: actor.id, kind: "faction" });
  const [claim] = await claimsFor([faction], currentTable());
  return claim !== undefined && playTable({ ...claim, type: "create", personal: false });
}

function without(factions: Faction[], others: Faction[]): Faction[] {
  const ids = new Set(others.map(({ id }) => id));
  return factions.filter(({ id }) => !ids.has(id));
}

/** Those that a change from one text to another sets aside. */
export const unplayedLeaving = (old: Faction[], wanted: Faction[]): Faction[] =>
  without(old, wanted).filter((faction) => {
    const member = memberOf(faction);
    return member && isUnplayed(currentTable(), member);
  });

const followedText = ({ setting }: Table) => (setting === undefined ? shelf().broughtIn : setting);

/** A faction that both texts have stays as the players left it, even if they set it aside or deleted it. */
async function followSetting(): Promise<boolean> {
  const [table, to] = [currentTable(), currentText(shelf())];
  const [old, wanted] = [factionsBy(shelf().texts[followedText(table) ?? ""]), tableFactions()];
  const leaving = without(old, wanted).flatMap((faction) => memberOf(faction)?.id ?? []);
  const fresh = without(wanted, old).slice(0, BROUGHT_UNASKED);
  const returning = fresh.flatMap((faction) =>
    memberOf(faction)?.isParked === false ? [] : (actorOf(faction)?.id ?? []),
  );
  const unmade = fresh.filter((faction) => !actorOf(faction));
  const entering = await claimsFor(unmade, leaving.reduce(leaveWithSetting, table));
  return playTable({ type: "setting", from: table.setting ?? null, to, leaving, returning, entering }, BY_THE_TABLE);
}

/** The table's option holds for a faction whose influence neither its setting, a player nor a scene has decided. */
function startingInfluence(member: Member): FollowUp[] {
  const [actor, influence] = [actorByRef(member.id), options.get().factionInfluence];
  if (!actor?.isOwner || isUnfilled(member) || factionData.read(actor).influence === influence) return [];
  if (Object.keys(actorData(actor).epochs).length > 0 || !isUnplayed(currentTable(), member)) return [];
  const isOpen = tableFactions().some((faction) => faction.influence === null && actorOf(faction) === actor);
  return isOpen ? [{ key: `influence ${actor.id}`, run: () => factionData.update(actor, { influence }) }] : [];
}

export function factionFollowUps(): FollowUp[] {
  const table = currentTable();
  if (followedText(table) === currentText(shelf())) return inPlay(table, "faction").flatMap(startingInfluence);
  return [{ key: "factions", restsOn: shelfLog.get(SHELF_ID), run: followSetting }];
}

/** The factions at the table whose lines this text changes. */
export function reworded({ id, module }: Setting, edited: SettingModule): string[] {
  const lines = new Map(factionsOf(id, module).map((faction) => [faction.id, JSON.stringify(faction)]));
  return factionsOf(id, edited)
    .filter((faction) => lines.has(faction.id) && lines.get(faction.id) !== JSON.stringify(faction) && actorOf(faction))
    .map(({ name }) => name);
}
