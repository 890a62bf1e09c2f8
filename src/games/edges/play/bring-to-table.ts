import { newId } from "../../../play/actors.ts";
import { settle } from "../../../play/ledger/settle.ts";
import { amGM, myId, people } from "../../../play/people.ts";
import type { Blueprint } from "../../../rules/edges/creation.ts";
import type { Action } from "../../../rules/edges/table/moves.ts";
import { deriveId } from "../../../rules/log/index.ts";
import { listOf } from "../../../ui/i18n.ts";
import { refuse } from "../../../ui/notify.ts";
import { world } from "../../../world/world.ts";
import { fillClaims } from "./claim.ts";
import { blankData, blanks, leaveReserveFolder } from "./reserve.ts";
import { t } from "./strings.ts";
import { currentTable, playTable } from "./table-log.ts";

/** Only a GM can make an actor that everyone owns. */
const mayMakeBlanks = () => amGM() && world.people.may("createActors");

export const hasRoomFor = (kind: Blueprint["type"]): boolean => mayMakeBlanks() || blanks(kind).length > 0;

export const noRoomText = (): string =>
  t("edges.reserve.empty", { names: listOf(people().flatMap(({ name, isGM }) => (isGM ? name : []))) });

/** Two players seldom reach for one blank, unless they bring in the same faction: then only one claim must stand. */
function pickBlank(free: { id: string }[], source = newId()): string | undefined {
  const rank = (id: string) => deriveId(source, id);
  return free.map(({ id }) => id).sort((a, b) => (rank(a) < rank(b) ? -1 : 1))[0];
}

/** Resolves to the new actor's id, or to null if the reserve is empty or the move was refused. */
export async function bringToTable(
  wanted: Pick<Action<"create">, "blueprint" | "personal" | "source">,
  onPicked?: (id: string) => void,
): Promise<string | null> {
  const { type } = wanted.blueprint;
  const free = blanks(type);
  if (free.length === 0 && mayMakeBlanks()) free.push(...(await world.actors.create([blankData(type)])));
  const figure = pickBlank(free, wanted.source);
  if (!figure) {
    refuse(noRoomText());
    return null;
  }
  onPicked?.(figure);
  return claim({ ...wanted, type: "create", figure });
}

/** Makes an actor what the action's blueprint says. */
export async function claim(action: Action<"create">): Promise<string | null> {
  const { figure } = action;
  if (!(await playTable(action))) return null;
  await fillClaims(({ id }) => id === figure);
  // A rival claim may have won meanwhile, and then its author is settling.
  if (currentTable().members[figure]?.claim?.by === myId()) await settle(figure);
  // Last and on its own: Foundry may not let a player move an actor. Then a GM's client does, when it tends the reserve.
  await leaveReserveFolder(figure).catch(console.warn);
  return figure;
}
