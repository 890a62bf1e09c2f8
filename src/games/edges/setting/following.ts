import pLimit from "p-limit";
import type { Faction } from "../../../rules/setting/index.ts";
import { playShelf, shelf } from "../play/shelf.ts";
import { playTable } from "../play/table-log.ts";
import { bringIn, factionsBy, giveStartingInfluence, isUnplayed, memberOf, tableFactions } from "./factions.ts";

/** The table's factions follow its setting. Any step may be repeated, so work that was cut off can be taken up. */

/** More would crowd the cast. The rest wait in the setting's window. */
const BROUGHT_UNASKED = 6;

const isParkedNow = ({ id }: Faction) => shelf().parked?.[id] ?? true;

const missingFrom = (list: Faction[]) => {
  const ids = new Set(list.map(({ id }) => id));
  return ({ id }: Faction) => !ids.has(id);
};

/** Those that a change from one text to another sets aside. */
export const unplayedLeaving = (old: Faction[], wanted: Faction[]): Faction[] =>
  old.filter(missingFrom(wanted)).filter((faction) => [memberOf(faction)].some((one) => one && isUnplayed(one)));

/** Sets aside the unplayed factions of the earlier texts, and brings in the new one's. */
async function follow(isMyJob: () => boolean): Promise<unknown> {
  const changes = shelf().unfollowed;
  const last = changes.at(-1);
  if (!last || !isMyJob()) return false;
  const [earlier, wanted] = [changes.map(({ from }) => factionsBy(from)), tableFactions()];
  const gone = new Map(
    earlier
      .flat()
      .filter(missingFrom(wanted))
      .map((faction) => [faction.id, faction]),
  );
  for (const faction of gone.values()) {
    const member = memberOf(faction);
    if (!member) continue;
    const isParked = isUnplayed(member);
    if (isParked !== isParkedNow(faction)) await playShelf({ type: "park", faction: faction.id, isParked });
    if (isParked) await playTable({ type: "retire", figure: member.id });
  }
  // One that the earlier texts had too stays as the players left it, even if they set it aside or deleted it.
  const lackedBy = earlier.map(missingFrom);
  const fresh = wanted.filter((faction) => lackedBy.some((lacks) => lacks(faction)));
  for (const faction of fresh.slice(0, BROUGHT_UNASKED)) {
    // A change that raced ours may turn out to stand first, and its author does the work.
    if (!isMyJob()) return false;
    const isOutdated = tableFactions().every(({ id }) => id !== faction.id);
    const status = memberOf(faction)?.status;
    const isDue = !isOutdated && (status === undefined || (status === "retired" && isParkedNow(faction)));
    if (isDue && !(await bringIn(faction))) break;
  }
  return isMyJob() && playShelf({ type: "followed", through: last.id });
}

const inTurn = pLimit(1);

export const followSetting = (isMyJob: () => boolean): Promise<unknown> => inTurn(follow, isMyJob);

export async function followInfluence(): Promise<void> {
  for (const faction of tableFactions()) await giveStartingInfluence(faction);
}
